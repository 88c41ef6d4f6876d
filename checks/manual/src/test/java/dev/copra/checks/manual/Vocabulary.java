package dev.copra.checks.manual;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that the manual may use: those of the API, the JDK and the project's other classes, and a short list of others. */
final class Vocabulary {
    private static final Path OTHERS = Path.of("src/test/resources/other-names.txt");
    private static final List<String> JDK_PACKAGES =
            List.of("lang", "nio.file", "text", "time", "util", "util.concurrent", "util.function", "util.stream");

    /** A library's class that the project imports, or a whole string, such as an environment variable or a file's key. */
    private static final Pattern OUTSIDE_NAME =
            Pattern.compile("import (?!dev\\.copra|static|java\\.)[a-z0-9.]+(\\w+);|\"([A-Za-z][\\w.]*)\"");

    private final Set<String> members = new HashSet<>();
    private final Map<String, List<Class<?>>> roots = new HashMap<>(Api.TYPES);
    private final Map<String, List<Path>> sources = new HashMap<>();
    private final Set<String> others = new HashSet<>();
    private final Set<String> outsideNames = new HashSet<>();

    Vocabulary() {
        Api.TYPES.values().stream()
                .flatMap(List::stream)
                .flatMap(Api::membersOf)
                // An activity inherits so many members that almost any name would pass.
                .filter(member -> !member.getDeclaringClass().getName().startsWith("android."))
                .map(Member::getName)
                .forEach(members::add);
        for (Field variable : Context.class.getDeclaredFields()) {
            roots.put(variable.getName(), List.of(variable.getType()));
        }
        for (Path file : Checkout.sources()) {
            String type = file.getFileName().toString().replace(".java", "");
            sources.computeIfAbsent(type, name -> new ArrayList<>()).add(file);
            if (Checkout.ROOT.relativize(file).toString().matches("copra-[\\w-]+.src.main.*")) {
                OUTSIDE_NAME
                        .matcher(Checkout.read(file))
                        .results()
                        .forEach(name -> outsideNames.add(name.group(1) == null ? name.group(2) : name.group(1)));
            }
        }
        Checkout.read(OTHERS)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .forEach(line -> others.addAll(List.of(line.split(" "))));
    }

    /** Tells whether names that are joined by dots exist, such as {@code director, view, getSafeArea}. */
    boolean has(List<String> chain) {
        String first = chain.get(0);
        List<String> rest = chain.subList(1, chain.size());
        String whole = String.join(".", chain);
        if (others.contains(whole) || outsideNames.contains(whole)) {
            return true;
        }
        if (Character.isLowerCase(first.charAt(0)) && !roots.containsKey(first)) {
            // It may be a variable of unknown type, so any member will do.
            return members.containsAll(rest.isEmpty() ? chain : rest);
        }
        return (rest.isEmpty() && members.contains(first))
                || Stream.concat(roots.getOrDefault(first, List.of()).stream(), jdkTypes(first))
                        .anyMatch(type -> leadsThrough(type, rest))
                || sources.getOrDefault(first, List.of()).stream()
                        .anyMatch(file -> !isApi(first, file) && mentions(file, rest));
    }

    private static Stream<Class<?>> jdkTypes(String name) {
        return JDK_PACKAGES.stream()
                .<Class<?>>map(place -> Class.forName(Object.class.getModule(), "java." + place + "." + name))
                .filter(Objects::nonNull);
    }

    private boolean leadsThrough(Class<?> type, List<String> names) {
        if (names.isEmpty() || type == Object.class) {
            return members.containsAll(names);
        }
        return Api.follow(type, names.get(0)).anyMatch(next -> leadsThrough(next, names.subList(1, names.size())));
    }

    private static boolean isApi(String name, Path file) {
        return Api.TYPES.getOrDefault(name, List.of()).stream()
                .anyMatch(type -> file.endsWith(type.getName().replace('.', '/') + ".java"));
    }

    private static boolean mentions(Path file, List<String> names) {
        return names.stream()
                .allMatch(name -> Pattern.compile("\\b" + name + "\\b")
                        .matcher(Checkout.read(file))
                        .find());
    }
}
