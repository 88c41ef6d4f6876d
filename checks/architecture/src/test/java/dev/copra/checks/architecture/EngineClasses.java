package dev.copra.checks.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;

/** The compiled classes of the engine's modules. */
final class EngineClasses {
    static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/dev/copra/checks/"))
            .importPackages("dev.copra");

    private EngineClasses() {}

    static boolean contains(JavaClass type) {
        return type.getName().startsWith("dev.copra.");
    }

    /** Returns the part of the package name after {@code dev.copra}, which an internal package shares with its parent. */
    static String subjectOf(JavaClass type) {
        return type.getName().split("\\.")[2];
    }
}
