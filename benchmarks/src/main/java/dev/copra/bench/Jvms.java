package dev.copra.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the JVMs in which measurements are taken. {@code userOptions} come last, and so win. */
record Jvms(List<String> userOptions) {
    static final String CLASS_PATH = System.getProperty("java.class.path");

    /** Compiling in the foreground makes the warm-up end with the code compiled, whatever the number of cores. */
    private static final List<String> TIMING_OPTIONS = List.of("-Xbatch", "-Xms4g", "-Xmx4g");

    /** Runs a {@link Worker}. Whatever it prints, a profiler's output included, goes to standard error. */
    ObjectNode measure(String name, Part part, boolean copraOnly) throws IOException, InterruptedException {
        Path result = Files.createTempFile("copra-bench-", ".json");
        try {
            Process worker = command(
                            name.equals(Plan.HEAP) ? HeapMeasure.JVM_OPTIONS : TIMING_OPTIONS,
                            CLASS_PATH,
                            Worker.class.getName(),
                            List.of(name, part.name(), String.valueOf(copraOnly), result.toString()))
                    .start();
            worker.getInputStream().transferTo(System.err);
            awaitSuccess(worker);
            return new ObjectMapper().readValue(result.toFile(), ObjectNode.class);
        } finally {
            Files.deleteIfExists(result);
        }
    }

    ProcessBuilder command(List<String> options, String classPath, String mainClass, List<String> arguments) {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // Newer JDKs warn about the engines' native calls without these.
        words.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-Dsun.misc.unsafe.memory.access=allow"));
        words.addAll(options);
        words.addAll(userOptions);
        words.addAll(List.of("-cp", classPath, mainClass));
        words.addAll(arguments);
        return new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    static void awaitSuccess(Process process) throws IOException, InterruptedException {
        int status = process.waitFor();
        if (status != 0) {
            throw new IOException("Its JVM ended with status " + status + "; any messages are above.");
        }
    }
}
