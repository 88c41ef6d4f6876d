package dev.copra.dev.internal.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.tools.JavaCompiler;
import org.jspecify.annotations.Nullable;

/** Follows a project on one thread and compiles it on another, so that a picture never waits for the compiler. */
public final class ProjectWatcher implements AutoCloseable {
    private static final long SHORTEST_PAUSE_MILLIS = 50;
    private static final long LONGEST_PAUSE_MILLIS = 300;

    /** The pause after listing the files, in times as long as that took, so that a large project costs little. */
    private static final int PAUSE_FACTOR = 10;

    private final Project project;
    private final FileChanges files;
    private final Set<Path> firstFiles;
    private final Classes built;
    private final SourceCompiler compiler;
    private final Queue<Change> changes = new ConcurrentLinkedQueue<>();
    private final ScheduledExecutorService lister = Executors.newSingleThreadScheduledExecutor(daemon("copra-watch"));
    private final ExecutorService compiling = Executors.newSingleThreadExecutor(daemon("copra-compile"));

    // These belong to the compiler's thread.
    private Classes latest;
    private boolean restartOwed;

    /** Starts watching, and warms the compiler up on the source as it is. */
    public ProjectWatcher(Project project, JavaCompiler javac) throws IOException {
        this.project = project;
        files = new FileChanges(List.of(project.sources(), project.resources(), pom()));
        firstFiles = files.files();
        built = Classes.in(project.built());
        latest = built;
        compiler = new SourceCompiler(project, javac, sourceless());
        Set<Path> sources = sourcesAmong(firstFiles);
        // Asked here and not on the compiler's thread, which could find an edit that the lister reports as well.
        if (isAnyNewerThanItsClass(sources)) {
            compiling.execute(() -> compile(sources, sources, true, System.nanoTime()));
        } else {
            compiling.execute(() -> warmUp(sources));
        }
        lister.execute(this::look);
    }

    /** Returns the classes that the game was started from. */
    public Classes built() {
        return built;
    }

    /** Returns the assets that were in the project at the start, of which the build has made copies. */
    public Set<String> firstAssets() {
        return assetsAmong(firstFiles);
    }

    /** Takes the oldest news, or returns null. */
    public @Nullable Change nextChange() {
        return changes.poll();
    }

    public boolean hasChanges() {
        return !changes.isEmpty();
    }

    @Override
    public void close() {
        lister.shutdownNow();
        compiling.execute(this::closeCompiler);
        compiling.shutdown();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Shutting the executor down is what cancels it.
    private void look() {
        long start = System.nanoTime();
        Set<Path> changed = files.poll(TimeUnit.NANOSECONDS.toMillis(start));
        long pause = PAUSE_FACTOR * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        sort(changed, TimeUnit.MILLISECONDS.toNanos(files.firstNoticed()));
        lister.schedule(
                this::look,
                Math.max(SHORTEST_PAUSE_MILLIS, Math.min(LONGEST_PAUSE_MILLIS, pause)),
                TimeUnit.MILLISECONDS);
    }

    private void sort(Set<Path> changed, long since) {
        Set<String> assets = assetsAmong(changed);
        if (!assets.isEmpty()) {
            changes.add(new Change.Assets(assets, since));
        }
        Set<Path> sources = sourcesAmong(changed);
        boolean otherResources = changed.stream()
                .anyMatch(file -> file.startsWith(project.resources()) && !file.startsWith(project.assets()));
        if (!sources.isEmpty() || otherResources) {
            Set<Path> all = sourcesAmong(files.files());
            compiling.execute(() -> compile(all, sources, otherResources, since));
        }
        if (changed.contains(pom())) {
            changes.add(new Change.Build());
        }
    }

    private void warmUp(Set<Path> all) {
        try {
            Classes classes = compiler.compile(all, all);
            // If these hold an edit already, it must still count as a change when the lister reports it.
            if (!isAnyNewerThanItsClass(all)) {
                latest = classes;
            }
        } catch (IOException | CompileException | RuntimeException reportedAtTheFirstEdit) {
            // The build has a way that this compiler lacks, such as an annotation processor. Assets still reload.
        }
    }

    private void compile(Set<Path> all, Set<Path> changed, boolean restartAnyway, long since) {
        restartOwed |= restartAnyway;
        try {
            Classes classes = compiler.compile(all, changed);
            changes.add(new Change.Code(classes, restartOwed || !classes.isSameAs(latest), since));
            restartOwed = false;
            latest = classes;
        } catch (CompileException e) {
            changes.add(
                    new Change.BrokenCode(new Problem("The code does not compile.", String.valueOf(e.getMessage()))));
        } catch (IOException | RuntimeException e) {
            changes.add(new Change.BrokenCode(new Problem("The compiler could not run. Save again.", e.toString())));
        }
    }

    /** Tells whether a file was edited while the game was being built and started. */
    private boolean isAnyNewerThanItsClass(Set<Path> sources) {
        return sources.stream().anyMatch(this::isNewerThanItsClass);
    }

    private boolean isNewerThanItsClass(Path source) {
        String path = Project.pathWithin(project.sources(), source);
        Path classFile = project.built().resolve(path.substring(0, path.length() - "java".length()) + "class");
        try {
            return Files.getLastModifiedTime(source).compareTo(Files.getLastModifiedTime(classFile)) > 0;
        } catch (IOException hasNoClassOfItsName) {
            return false;
        }
    }

    private Map<String, byte[]> sourceless() {
        Map<String, byte[]> classes = new HashMap<>();
        for (String name : built.names()) {
            String outermost = name.split("\\$", 2)[0];
            if (!firstFiles.contains(project.sources().resolve(outermost.replace('.', '/') + ".java"))) {
                classes.put(name, built.file(name));
            }
        }
        return classes;
    }

    private Set<String> assetsAmong(Set<Path> all) {
        return all.stream()
                .filter(file -> file.startsWith(project.assets()))
                .map(file -> Project.pathWithin(project.assets(), file))
                .collect(Collectors.toSet());
    }

    /** Leaves out a module's declaration, since each version is loaded as if from the class path. */
    private Set<Path> sourcesAmong(Set<Path> all) {
        return all.stream()
                .filter(file -> file.startsWith(project.sources()) && !file.endsWith("module-info.java"))
                .filter(file -> file.toString().endsWith(".java"))
                .collect(Collectors.toSet());
    }

    private Path pom() {
        return project.folder().resolve("pom.xml");
    }

    private void closeCompiler() {
        try {
            compiler.close();
        } catch (IOException onlyReadFrom) {
            // Nothing is lost.
        }
    }

    private static ThreadFactory daemon(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
