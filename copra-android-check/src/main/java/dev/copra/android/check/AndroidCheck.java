package dev.copra.android.check;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A program as Android will have it. It is desugared first, as in a build, because D8 rewrites records, lambdas and some
 * newer library calls, which would otherwise be reported. D8 must be on the class path.
 */
public final class AndroidCheck {
    private static final int API_LEVEL = 26;

    /** The adapter's calls for newer versions. The engine's tests see to it that each follows a check of the level. */
    private static final String GUARDED = "dev\\.copra\\.android\\.Api\\d+\\b.*";

    private final Hierarchy hierarchy;

    /**
     * Desugars a jar into a folder.
     *
     * @param libraries jars or a JDK's folder, in which D8 looks up the program's supertypes
     */
    public AndroidCheck(Path program, List<String> libraries, Path scratch) throws IOException {
        Path desugared = scratch.resolve("desugared.jar");
        List<String> arguments = new ArrayList<>(List.of("--classfile", "--min-api", String.valueOf(API_LEVEL)));
        libraries.forEach(library -> arguments.addAll(List.of("--lib", library)));
        arguments.addAll(List.of("--output", desugared.toString(), program.toString()));
        try {
            // By name, since D8 comes from the user's SDK or from a repository that Maven may not know of.
            Class.forName("com.android.tools.r8.D8")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) arguments.toArray(String[]::new));
        } catch (ReflectiveOperationException e) {
            throw new IOException("D8 could not desugar " + program, e);
        }
        hierarchy = new Hierarchy(desugared, API_LEVEL);
    }

    /**
     * Takes a report file, a jar, its libraries as a class path, and the classes that Android makes. The report is
     * written only if something is lacking, in the form that the copra command's {@code MissingCalls} reads.
     */
    public static void main(String[] args) throws IOException {
        Path report = Path.of(args[0]);
        List<String> libraries = List.of(args[2].split(File.pathSeparator));
        new AndroidCheck(Path.of(args[1]), libraries, report.resolveSibling(""))
                .report(List.of(args).subList(3, args.length), report);
    }

    /** Returns what is lacking in any method, whether or not something calls it. */
    public List<Use> lackingAnywhere() {
        Walk walk = new Walk(hierarchy);
        walk.startEverywhere();
        return List.copyOf(walk.lacking());
    }

    /** Writes a report if something is lacking in the code that objects of these classes lead to. */
    public void report(List<String> startClasses, Path file) throws IOException {
        Walk walk = new Walk(hierarchy);
        startClasses.forEach(name -> walk.startWith(name.replace('.', '/')));
        List<String> lacks = walk.lacking().stream()
                .filter(use -> !use.method().matches(GUARDED))
                .map(use -> row("lacks", use))
                .toList();
        if (!lacks.isEmpty()) {
            Files.write(
                    file,
                    Stream.concat(lacks.stream(), walk.links().stream().map(use -> row("calls", use)))
                            .toList());
        }
    }

    private static String row(String kind, Use use) {
        return String.join("\t", kind, use.used(), use.method(), use.file(), String.valueOf(use.line()));
    }
}
