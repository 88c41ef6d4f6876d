package dev.copra.checks.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.copra.desktop.internal.services.FileSaveStore;
import dev.copra.saves.Saves;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a real process that does nothing but save, and then reads what it left as the next start would. */
class KilledWriterTest {
    private static final int KILLS = 200;
    private static final int LANES = 4;
    private static final int LONGEST_WAIT_NANOS = 4_000_000;

    @Test
    void theSaveIsAlwaysWholeOldOrNew(@TempDir Path temp) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(LANES);
        List<Future<Long>> lanes = new ArrayList<>();
        for (int lane = 0; lane < LANES; lane++) {
            Path folder = temp.resolve("game" + lane);
            Random random = new Random(lane);
            lanes.add(threads.submit(() -> killRepeatedly(folder, random)));
        }
        threads.shutdown();
        long interruptedWrites = 0;
        for (Future<Long> lane : lanes) {
            interruptedWrites += lane.get();
        }

        System.out.println(interruptedWrites + " of " + KILLS + " kills interrupted a write.");
        assertThat(interruptedWrites).as("kills that landed inside a write").isGreaterThan(KILLS / 10);
    }

    /** Returns how many kills left a draft behind, which only a write in progress does. */
    private static long killRepeatedly(Path folder, Random random) throws Exception {
        int generation = 0;
        for (int kill = 0; kill < KILLS / LANES; kill++) {
            String receipts = runAndKill(folder, random);
            long values = generation + receipts.chars().filter(c -> c == 'v').count();
            long blob = generation + receipts.chars().filter(c -> c == 'b').count();

            Saves saves = EndlessWriter.open(folder, warning -> fail(warning));
            generation = saves.getInt("generation", -1);
            assertThat((long) generation).isBetween(values, values + 1);
            assertThat(saves.getInt("twin", -2)).isEqualTo(generation);
            assertThat(saves.readBlob("world"))
                    .isIn(EndlessWriter.world((int) blob), EndlessWriter.world((int) blob + 1));
        }
        return Stream.of(folder.toFile().list())
                .filter(name -> name.startsWith(".draft"))
                .count();
    }

    private static String runAndKill(Path folder, Random random) throws Exception {
        Process writer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xint",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        classPathOf(EndlessWriter.class, Saves.class, FileSaveStore.class),
                        EndlessWriter.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (InputStream out = writer.getInputStream()) {
            // After one whole round its classes are loaded, and it spends its time in writes.
            String receipts = text(out.readNBytes(2));
            assertThat(receipts).isEqualTo("vb");
            LockSupport.parkNanos(random.nextInt(LONGEST_WAIT_NANOS));
            // Unlike the process's own method, the handle's leaves the output open.
            writer.toHandle().destroyForcibly();
            return receipts + text(out.readAllBytes());
        } finally {
            writer.destroyForcibly().waitFor();
        }
    }

    private static String classPathOf(Class<?>... types) throws URISyntaxException, IOException {
        List<String> entries = new ArrayList<>();
        for (Class<?> type : types) {
            entries.add(new File(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .getCanonicalPath());
        }
        return String.join(File.pathSeparator, entries);
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.US_ASCII);
    }
}
