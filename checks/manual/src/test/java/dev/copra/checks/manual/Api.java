package dev.copra.checks.manual;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The types that a game may name, and their members. */
final class Api {
    private static final List<String> MODULES =
            List.of("core", "desktop", "ui", "tiled", "physics", "testkit", "android");

    static final List<String> PACKAGES = new ArrayList<>();

    /** Nested types are here too, by their simple names, which several may share. */
    static final Map<String, List<Class<?>>> TYPES = new HashMap<>();

    static {
        for (String module : MODULES) {
            for (Path folder : Checkout.list(Checkout.ROOT.resolve("copra-" + module + "/src/main/java/dev/copra"))) {
                addPackage(folder);
            }
        }
    }

    private Api() {}

    /** Returns the fields and methods that a game can use or override, inherited ones included. */
    static Stream<Member> membersOf(Class<?> type) {
        var members = new ArrayList<Member>(List.of(type.getMethods()));
        members.addAll(List.of(type.getFields()));
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            Stream.<Member>concat(Stream.of(level.getDeclaredMethods()), Stream.of(level.getDeclaredFields()))
                    .filter(member -> Modifier.isProtected(member.getModifiers()))
                    .forEach(members::add);
        }
        return members.stream();
    }

    /** Returns the types that a name after a dot may lead to: none if the owner has no such member. */
    static Stream<Class<?>> follow(Class<?> owner, String name) {
        return Stream.concat(
                membersOf(owner).filter(member -> member.getName().equals(name)).map(Api::typeOf),
                Stream.of(owner.getClasses())
                        .filter(type -> type.getSimpleName().equals(name)));
    }

    private static Class<?> typeOf(Member member) {
        if (member instanceof Method method) {
            // What a type variable stands for is not known here.
            return method.getGenericReturnType() instanceof TypeVariable<?> ? Object.class : method.getReturnType();
        }
        return ((Field) member).getType();
    }

    private static void addPackage(Path folder) {
        String name = "dev.copra." + folder.getFileName();
        List<Class<?>> types = Checkout.list(folder).stream()
                .map(file -> file.getFileName().toString())
                .filter(file -> file.matches("\\w+\\.java"))
                .<Class<?>>map(file -> load(name + "." + file.replace(".java", "")))
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .toList();
        if (!types.isEmpty()) {
            PACKAGES.add(name);
            types.forEach(Api::addType);
        }
    }

    private static void addType(Class<?> type) {
        TYPES.computeIfAbsent(type.getSimpleName(), name -> new ArrayList<>()).add(type);
        Stream.of(type.getDeclaredClasses())
                .filter(nested -> Modifier.isPublic(nested.getModifiers()))
                .forEach(Api::addType);
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, Api.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(name + " has source but no class. Build its module.", e);
        }
    }
}
