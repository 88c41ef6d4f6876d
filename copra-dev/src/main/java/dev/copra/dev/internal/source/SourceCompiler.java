package dev.copra.dev.internal.source;

import dev.copra.dev.internal.source.MemoryFiles.Source;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * Compiles a project in this process, again and again. An edit that leaves the {@linkplain Outlines outline} of its file alone compiles
 * only that file. Any other compiles them all, so no class keeps an old constant or calls a method that has gone.
 */
final class SourceCompiler implements AutoCloseable {
    /** The last spares the linking of each concatenation, which would slow the first frames of every replay. */
    private static final List<String> OPTIONS = List.of("-g", "-parameters", "-nowarn", "-XDstringConcat=inline");

    private final Project project;
    private final JavaCompiler javac;
    private final StandardJavaFileManager libraries;
    private final Map<String, byte[]> sourceless;
    private final Set<Path> stale = new HashSet<>();

    /** The results of the last compilation that succeeded. */
    private final Map<Path, Source> compiled = new HashMap<>();

    /** Takes the classes that come from no source file, such as generated ones, and keeps them as they are. */
    SourceCompiler(Project project, JavaCompiler javac, Map<String, byte[]> sourceless) throws IOException {
        this.project = project;
        this.javac = javac;
        this.sourceless = sourceless;
        libraries = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        libraries.setLocationFromPaths(StandardLocation.CLASS_PATH, project.libraries());
        libraries.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    /**
     * Brings the classes up to date.
     *
     * @param all every source file that there is now
     * @param changed those that have been written since the last call
     */
    Classes compile(Set<Path> all, Set<Path> changed) throws IOException, CompileException {
        stale.addAll(changed);
        stale.retainAll(all);
        List<Source> results = all.equals(compiled.keySet()) ? run(stale, all) : List.of();
        if (!all.equals(compiled.keySet()) || !results.stream().allMatch(this::looksAsBefore)) {
            results = run(all, all);
            compiled.clear();
        }
        results.forEach(source -> compiled.put(source.path, source));
        stale.clear();
        return new Classes(classesOf(all));
    }

    @Override
    public void close() throws IOException {
        libraries.close();
    }

    private boolean looksAsBefore(Source source) {
        Source before = compiled.get(source.path);
        return before != null && before.outline.equals(source.outline);
    }

    private Map<String, byte[]> classesOf(Collection<Path> files) {
        Map<String, byte[]> classes = new HashMap<>(sourceless);
        for (Path file : files) {
            Source source = compiled.get(file);
            if (source != null) {
                classes.putAll(source.classes);
            }
        }
        return classes;
    }

    private List<Source> run(Set<Path> files, Set<Path> all) throws IOException, CompileException {
        List<Source> sources = new ArrayList<>();
        for (Path file : files.stream().sorted().toList()) {
            sources.add(new Source(file));
        }
        if (sources.isEmpty()) {
            return sources;
        }
        List<Path> others = all.stream().filter(file -> !files.contains(file)).toList();
        var faults = new DiagnosticCollector<JavaFileObject>();
        var outlines = new Outlines();
        JavaCompiler.CompilationTask task = javac.getTask(
                Writer.nullWriter(), new MemoryFiles(libraries, classesOf(others)), faults, OPTIONS, null, sources);
        task.setProcessors(List.of(outlines));
        if (!task.call()) {
            throw new CompileException(faults.getDiagnostics().stream()
                    .filter(fault -> fault.getKind() == Diagnostic.Kind.ERROR)
                    .map(this::describe)
                    .collect(Collectors.joining("\n")));
        }
        sources.forEach(source -> source.outline = outlines.of(source.classes.keySet()));
        return sources;
    }

    private String describe(Diagnostic<? extends JavaFileObject> fault) {
        String cause = fault.getMessage(Locale.ROOT);
        if (!(fault.getSource() instanceof Source source) || fault.getLineNumber() < 1) {
            return cause;
        }
        String line =
                source.text.lines().skip(fault.getLineNumber() - 1).findFirst().orElse("");
        return Project.pathWithin(project.folder(), source.path) + ":" + fault.getLineNumber() + ": " + cause + "\n    "
                + line.strip();
    }
}
