package dev.copra.checks.robustness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs Jazzer on one format after another, each in a JVM of its own so that a native crash ends only that one. */
public final class Fuzz {
    private static final int SECONDS_FOR_AN_INPUT = 20;
    private static final int MOST_FAULTS = 8;
    private static final Pattern RUNS = Pattern.compile("stat::number_of_executed_units: (\\d+)");
    private static final Pattern FAULT = Pattern.compile("(crash|timeout|oom)-.*|hs_err.*");

    /** The code whose branches guide the fuzzer. The rest of the engine runs too, and is quicker for being left alone. */
    private static final List<String> READERS = List.of(
            "dev.copra.assets.**",
            "dev.copra.audio.internal.format.**",
            "dev.copra.cli.**",
            "dev.copra.desktop.**",
            "dev.copra.gl.internal.CompilerLog",
            "dev.copra.graphics.internal.ShaderScanner",
            "dev.copra.input.internal.BindingText",
            "dev.copra.input.internal.ControlNames",
            "dev.copra.particles.**",
            "dev.copra.platform.internal.FontFile",
            "dev.copra.replay.**",
            "dev.copra.saves.**",
            "dev.copra.sheets.**",
            "dev.copra.text.**",
            "dev.copra.tiled.**",
            "dev.copra.tools.**",
            "dev.copra.translations.**",
            "javazoom.**");

    /** The native decoders have no sanitizer built in. With these, glibc aborts on freeing a block that was overrun. */
    private static final Map<String, String> CHECKED_NATIVE_HEAP =
            Map.of("LD_PRELOAD", "libc_malloc_debug.so.0", "MALLOC_CHECK_", "3", "MALLOC_PERTURB_", "165");

    private Fuzz() {}

    /** Takes the folder to work in, how many times the usual runs to make, and the formats, or none for all. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        int times = Integer.parseInt(arguments[1]);
        boolean sound = true;
        System.out.println("| Format | Runs | Faults |\n| --- | --- | --- |");
        for (Format format : Format.chosen(Arrays.asList(arguments).subList(2, arguments.length))) {
            sound &= fuzz(format, Path.of(arguments[0], format.name()).toAbsolutePath(), (long) format.runs() * times);
        }
        System.exit(sound ? 0 : 1);
    }

    private static boolean fuzz(Format format, Path folder, long runs) throws IOException, InterruptedException {
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        List<byte[]> seeds = new ArrayList<>(format.seeds());
        format.seeds().forEach(seed -> seeds.addAll(Extremes.of(seed)));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
        // An earlier fault is tried again first, and comes back here unless it has been fixed.
        for (Path fault : faultsIn(folder)) {
            Path home = fault.toString().endsWith(".log")
                    ? folder.resolve("earlier-crash.log")
                    : corpus.resolve(fault.getFileName());
            Files.move(fault, home, StandardCopyOption.REPLACE_EXISTING);
        }
        Path log = folder.resolve("log");
        ProcessBuilder jazzer = new ProcessBuilder(command(format, folder, runs));
        if (System.getProperty("os.name").equals("Linux")) {
            jazzer.environment().putAll(CHECKED_NATIVE_HEAP);
        }
        int status = jazzer.redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        // Each fault prints the count so far, and the run goes on.
        String done = RUNS.matcher(Files.readString(log, ISO_8859_1))
                .results()
                .map(count -> count.group(1))
                .reduce("?", (earlier, later) -> later);
        int faults = faultsIn(folder).size();
        boolean sound = status == 0 && faults == 0;
        System.out.println("| " + format.name() + " | " + done + " | " + faults + (sound ? "" : ", see " + log) + " |");
        return sound;
    }

    private static List<String> command(Format format, Path folder, long runs) {
        String instrumented = String.join(File.pathSeparator, READERS);
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                // In a short run the optimising compiler costs more than it saves.
                "-XX:TieredStopAtLevel=" + (runs > format.runs() ? 4 : 1),
                "-XX:-OmitStackTraceInFastThrow",
                "-XX:ErrorFile=" + folder.resolve("hs_err.log"),
                "-Djava.awt.headless=true",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + FuzzTarget.class.getName(),
                "--target_args=" + format.name(),
                "--instrumentation_includes=" + instrumented,
                "--custom_hook_includes=" + instrumented,
                "--keep_going=" + MOST_FAULTS,
                "--reproducer_path=" + folder,
                "-artifact_prefix=" + folder + File.separator,
                "-runs=" + runs,
                "-max_len=" + Fixtures.LARGEST_SEED,
                "-timeout=" + SECONDS_FOR_AN_INPUT,
                "-rss_limit_mb=2048",
                "-print_final_stats=1",
                folder.resolve("corpus").toString());
    }

    private static List<Path> faultsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file ->
                            FAULT.matcher(String.valueOf(file.getFileName())).matches())
                    .toList();
        }
    }
}
