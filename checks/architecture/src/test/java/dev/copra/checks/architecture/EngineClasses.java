package dev.copra.checks.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.copra.android.CopraActivity;
import java.util.regex.Pattern;

/** The compiled classes of the engine's modules. */
final class EngineClasses {
    private static final Pattern NOT_THE_ENGINE = Pattern.compile(".*/dev/copra/(android|checks|cli)/.*");

    static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(location -> !location.matches(NOT_THE_ENGINE))
            .importPackages("dev.copra");

    static final JavaClasses ANDROID = new ClassFileImporter().importPackagesOf(CopraActivity.class);

    private EngineClasses() {}

    static boolean contains(JavaClass type) {
        return type.getName().startsWith("dev.copra.");
    }

    /** Returns the part of the package name after {@code dev.copra}, which an internal package shares with its parent. */
    static String subjectOf(JavaClass type) {
        return type.getName().split("\\.")[2];
    }
}
