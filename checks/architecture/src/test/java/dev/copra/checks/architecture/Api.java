package dev.copra.checks.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells what a game can name. */
final class Api {
    private final Map<String, Boolean> exported = new HashMap<>();

    List<JavaClass> types() {
        return Stream.concat(EngineClasses.ALL.stream(), EngineClasses.ANDROID.stream())
                .filter(this::contains)
                .toList();
    }

    boolean contains(JavaClass type) {
        return isVisible(type)
                && type.getEnclosingClass().map(this::contains).orElse(true)
                && exported.computeIfAbsent(type.getPackageName(), name -> isExported(type.reflect()));
    }

    /** Tells whether a game that can name a type can name this member of it. */
    static boolean isVisible(Member member) {
        int modifiers = member.getModifiers();
        return !member.isSynthetic()
                && (Modifier.isPublic(modifiers)
                        || (Modifier.isProtected(modifiers) && isOpen(member.getDeclaringClass())));
    }

    /** Returns the name of the Maven module that a type was built in. */
    static String moduleOf(Class<?> type) {
        Path folder = locationOf(type);
        while (!folder.endsWith("target")) {
            folder = folder.getParent();
        }
        return folder.getParent().getFileName().toString();
    }

    private static boolean isVisible(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                || (type.getModifiers().contains(JavaModifier.PROTECTED)
                        && isOpen(type.reflect().getDeclaringClass()));
    }

    /** Only a subclass sees what is protected, and a game cannot extend a final or sealed class. */
    private static boolean isOpen(Class<?> type) {
        return !Modifier.isFinal(type.getModifiers()) && !type.isSealed();
    }

    private static boolean isExported(Class<?> type) {
        String name = type.getPackageName();
        return ModuleFinder.of(locationOf(type)).findAll().stream()
                .map(module -> module.descriptor())
                .filter(module -> !module.isAutomatic())
                .findAny()
                .map(module -> exportsToEveryone(module, name))
                .orElse(!name.contains(".internal"));
    }

    private static boolean exportsToEveryone(ModuleDescriptor module, String name) {
        return module.exports().stream()
                .anyMatch(export -> !export.isQualified() && export.source().equals(name));
    }

    private static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new AssertionError(e);
        }
    }
}
