package dev.copra.cli.web;

import dev.copra.cli.CommandException;
import dev.copra.cli.Hashes;
import dev.copra.cli.Host;
import dev.copra.cli.MissingCalls;
import dev.copra.cli.Processes;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A folder that holds a game compiled both ways: to WebAssembly, and to JavaScript for browsers without its GC.
 *
 * @param recordable whether it has the code that records and replays
 */
public record GameCode(Path folder, boolean recordable) {
    private static final String COMPILER = "dev.copra.web.compiler.WebCompiler";

    public Path wasm() {
        return folder.resolve("game.wasm");
    }

    public Path wasmRuntime() {
        return folder.resolve("wasm-runtime.js");
    }

    public Path js() {
        return folder.resolve("game.js");
    }

    /** Compiles the game, unless the folder was made from the same classes. The class path holds the compiler too. */
    public void update(String application, List<Path> classPath, MissingCalls missing, PrintWriter progress)
            throws IOException, InterruptedException {
        Path stamp = Files.createDirectories(folder).resolve("compiled-from");
        String classes = fingerprint(application + " " + recordable, classPath);
        if (Stream.of(stamp, wasm(), wasmRuntime(), js()).allMatch(Files::exists)
                && Files.readString(stamp).equals(classes)) {
            return;
        }
        progress.println("Compiling to WebAssembly and JavaScript...");
        Files.deleteIfExists(stamp);
        Process wasm = startCompiler("wasm", application, classPath);
        Process js = startCompiler("js", application, classPath);
        try {
            await("js", js, missing);
            await("wasm", wasm, missing);
        } finally {
            js.destroy();
            wasm.destroy();
        }
        Files.writeString(stamp, classes);
    }

    private Process startCompiler(String kind, String application, List<Path> classPath) throws IOException {
        Files.deleteIfExists(report(kind));
        String java = Host.current().javaHome().resolve("bin").resolve("java").toString();
        // The run is too short to repay the optimising compiler and a parallel collector.
        var builder = new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                COMPILER,
                kind,
                application,
                folder.toString(),
                String.valueOf(recordable));
        builder.environment().put("CLASSPATH", Processes.classPath(classPath));
        return Processes.start(
                builder.redirectErrorStream(true).redirectOutput(log(kind).toFile()));
    }

    private void await(String kind, Process compiler, MissingCalls missing) throws IOException, InterruptedException {
        if (compiler.waitFor() == 0) {
            return;
        }
        if (Files.exists(report(kind))) {
            throw missing.explain(report(kind), "A browser");
        }
        throw new CommandException(new String(Files.readAllBytes(log(kind)), Charset.defaultCharset()).strip()
                + "\nTeaVM could not compile the game for browsers. Its messages are above.");
    }

    private Path report(String kind) {
        return folder.resolve(kind + ".report");
    }

    private Path log(String kind) {
        return folder.resolve(kind + ".log");
    }

    /** Leaves the assets out, so that a new picture costs no compilation. */
    private static String fingerprint(String settings, List<Path> classPath) throws IOException {
        StringBuilder listing = new StringBuilder(settings);
        for (Path entry : classPath) {
            if (Files.isDirectory(entry)) {
                try (Stream<Path> walk = Files.walk(entry)) {
                    for (Path file : walk.filter(Files::isRegularFile).sorted().toList()) {
                        if (!file.startsWith(entry.resolve("assets"))) {
                            listing.append(file).append(Hashes.of(Files.readAllBytes(file)));
                        }
                    }
                }
            } else if (Files.exists(entry)) {
                listing.append(entry).append(Files.size(entry)).append(Files.getLastModifiedTime(entry));
            }
        }
        return Hashes.of(listing.toString());
    }
}
