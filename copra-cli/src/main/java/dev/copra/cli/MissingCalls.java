package dev.copra.cli;

import java.io.IOException;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells a game's author which of their lines lead to something that a target lacks, from a report by the target's tool.
 *
 * <p>A row of a report has five fields, parted by tabs: a kind, a subject, and the method, source file and line where the
 * subject is used. The kinds are {@code lacks} for a class or member that is missing, {@code fails} for any other fault,
 * whose subject is a sentence, and {@code calls} for a method that is reached from there.
 */
public final class MissingCalls {
    private static final int MOST_LINES = 20;

    /** One missing class can bring hundreds more with it, and the nearest are the ones to act on. */
    private static final int MOST_FAULTS_A_LINE = 3;

    private record Row(String kind, String subject, String method, String file, int line) {}

    /** A way from a use, which is the game's if any of the game's leads there, to a fault. */
    private record Trail(Row start, Row fault, int length) {}

    private final Path classes;
    private final Path sources;
    private final Path workingDirectory;

    /** Takes the folders of the game's own classes and sources, and the one that paths are shown from. */
    public MissingCalls(Path classes, Path sources, Path workingDirectory) {
        this.classes = classes;
        this.sources = sources;
        this.workingDirectory = workingDirectory;
    }

    /**
     * Returns the failure that a report stands for.
     *
     * @param platform what lacks things, as it would start a sentence
     */
    public CommandException explain(Path report, String platform) throws IOException {
        Map<String, List<Row>> callers = new HashMap<>();
        List<Row> faults = new ArrayList<>();
        for (String line : Files.readAllLines(report)) {
            String[] fields = line.split("\t", -1);
            Row row = new Row(fields[0], fields[1], fields[2], fields[3], Integer.parseInt(fields[4]));
            (row.kind().equals("calls") ? callers.computeIfAbsent(row.subject(), key -> new ArrayList<>()) : faults)
                    .add(row);
        }
        SortedMap<Row, List<Trail>> byLine = new TreeMap<>(Comparator.comparing((Row row) -> !isTheGames(row))
                .thenComparing(Row::file)
                .thenComparingInt(Row::line));
        for (Row fault : faults) {
            for (Trail trail : trailsTo(fault, callers)) {
                byLine.computeIfAbsent(trail.start(), key -> new ArrayList<>()).add(trail);
            }
        }

        List<String> message = new ArrayList<>();
        for (List<Trail> trails : byLine.values().stream().limit(MOST_LINES).toList()) {
            message.addAll(describe(trails, platform));
        }
        if (byLine.size() > MOST_LINES) {
            message.add("...and " + (byLine.size() - MOST_LINES) + " more lines.");
        }
        message.add("The game was not built. Change those lines, or move them to the desktop launcher. To keep one, put"
                + " it in a method marked @Unportable, and catch LinkageError where that is called.");
        return new CommandException(String.join("\n", message));
    }

    /** Returns the trails from the game's nearest lines, or the fault's own place if none of them leads to it. */
    private List<Trail> trailsTo(Row fault, Map<String, List<Row>> callers) {
        Set<String> seen = new HashSet<>();
        List<Row> uses = List.of(fault);
        for (int length = 0; !uses.isEmpty(); length++) {
            List<Trail> trails = new ArrayList<>();
            List<Row> further = new ArrayList<>();
            for (Row use : uses) {
                if (isTheGames(use)) {
                    trails.add(new Trail(use, fault, length));
                } else if (seen.add(use.method())) {
                    further.addAll(callers.getOrDefault(use.method(), List.of()));
                }
            }
            if (!trails.isEmpty()) {
                return trails;
            }
            uses = further;
        }
        return List.of(new Trail(fault, fault, 0));
    }

    private boolean isTheGames(Row use) {
        return use.line() > 0 && !use.file().isEmpty() && belongsToTheGame(use.method());
    }

    private boolean belongsToTheGame(String method) {
        // Without its nested part, since the class of a lambda exists only in the tool.
        String outerClass = method.replaceFirst("\\.[^.]*\\(.*", "").replaceFirst("\\$.*", "");
        return Files.exists(classes.resolve(outerClass.replace('.', '/') + ".class"));
    }

    private List<String> describe(List<Trail> trails, String platform) throws IOException {
        Row start = trails.get(0).start();
        Set<String> subjects = new HashSet<>();
        List<Trail> nearest = trails.stream()
                .sorted(Comparator.comparingInt(Trail::length))
                .filter(trail -> subjects.add(trail.fault().subject()))
                .toList();
        List<String> lines = new ArrayList<>();
        Set<String> remedies = new LinkedHashSet<>();
        for (Trail trail : nearest) {
            Row fault = trail.fault();
            // The members of a missing class add nothing.
            if (lines.size() < MOST_FAULTS_A_LINE && !subjects.contains(classOf(fault.subject()))) {
                boolean isLacking = fault.kind().equals("lacks");
                lines.add(placeOf(start) + ": "
                        + (isLacking ? platform + " lacks " + readable(fault.subject()) : fault.subject())
                        + route(trail) + ".");
                if (isLacking && route(trail).isEmpty()) {
                    Remedies.of(fault.subject()).ifPresent(remedies::add);
                }
            }
        }
        Stream.concat(sourceAt(start), remedies.stream()).forEach(line -> lines.add("    " + line));
        return lines;
    }

    /** Says where in a library the fault is, if it is in one. */
    private String route(Trail trail) {
        String method = trail.fault().method();
        return trail.length() == 0 || belongsToTheGame(method)
                ? ""
                : ", which this line needs through " + readable(method);
    }

    private String placeOf(Row use) {
        if (!isTheGames(use)) {
            return use.method().isEmpty() ? "In a library" : "In " + readable(use.method());
        }
        Path source = sources.resolve(use.file());
        Path shown = source.startsWith(workingDirectory) ? workingDirectory.relativize(source) : source;
        return (Files.exists(source) ? shown.toString() : use.file()) + ":" + use.line();
    }

    private Stream<String> sourceAt(Row use) throws IOException {
        Path source = sources.resolve(use.file());
        if (!isTheGames(use) || !Files.exists(source)) {
            return Stream.empty();
        }
        return new String(Files.readAllBytes(source), StandardCharsets.UTF_8)
                .lines()
                .skip(use.line() - 1L)
                .limit(1)
                .map(String::strip);
    }

    private static String classOf(String member) {
        return member.substring(0, Math.max(0, member.lastIndexOf('.')));
    }

    /** Turns {@code java.lang.String.indent(I)Ljava/lang/String;} into {@code java.lang.String.indent(int)}. */
    private static String readable(String name) {
        int open = name.indexOf('(');
        if (open < 0) {
            return name;
        }
        String parameters = MethodTypeDesc.ofDescriptor(name.substring(open)).parameterList().stream()
                .map(ClassDesc::displayName)
                .collect(Collectors.joining(", ", "(", ")"));
        return switch (name.substring(name.lastIndexOf('.') + 1, open)) {
            case "<init>" -> "new " + classOf(name) + parameters;
            case "<clinit>" -> "the loading of " + classOf(name);
            default -> name.substring(0, open) + parameters;
        };
    }
}
