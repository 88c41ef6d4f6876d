package dev.copra.assets.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.assets.AssetType;
import dev.copra.assets.Loading;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.PlatformEvent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LoadReplayTest {
    private static final int FILES = 40;

    private final Queue<PlatformEvent> inbox = new ConcurrentLinkedQueue<>();
    private final Set<Thread> parsingThreads = ConcurrentHashMap.newKeySet();

    @Test
    @Timeout(60)
    void theEventsOfRealWorkersReproduceALoadWithNone() throws InterruptedException {
        List<List<PlatformEvent>> recording = new ArrayList<>();
        ExecutorService threads = Executors.newFixedThreadPool(3);
        List<String> live = play(threads, () -> {
            Thread.yield();
            List<PlatformEvent> events = new ArrayList<>();
            while (!inbox.isEmpty()) {
                events.add(inbox.remove());
            }
            recording.add(events);
            return events;
        });
        threads.shutdown();
        assertThat(threads.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        assertThat(parsingThreads).isNotEmpty().doesNotContain(Thread.currentThread());

        Iterator<List<PlatformEvent>> frames = recording.iterator();
        List<String> replayed = play(work -> {}, frames::next);

        assertThat(live).filteredOn(line -> line.contains("built")).hasSize(FILES - 1);
        assertThat(live.get(live.size() - 1)).contains("\"7\" cannot be read as a number");
        assertThat(replayed).isEqualTo(live);
    }

    /** Returns all that the game could tell, with the frame in which it could. */
    private List<String> play(Executor workers, Supplier<List<PlatformEvent>> eventsOfNextFrame) {
        List<String> log = new ArrayList<>();
        int[] frame = {0};
        Thread gameThread = Thread.currentThread();
        AssetType<Integer> type = AssetType.of(
                "a number",
                file -> {
                    parsingThreads.add(Thread.currentThread());
                    return file.json().asInt();
                },
                (file, number) -> {
                    assertThat(Thread.currentThread()).isSameAs(gameThread);
                    log.add(frame[0] + ": built " + number);
                    return number;
                });
        AssetLoader loader = new AssetLoader(
                new GameThread(), new Numbers(), LoadReplayTest::noPictures, workers, inbox::add, log::add);
        Loading loading = loader.loadInBackground()
                .onProgress(progress -> log.add(frame[0] + ": " + progress))
                .onFailure(failure -> log.add(frame[0] + ": " + failure.getMessage()));
        for (int i = 0; i < FILES; i++) {
            loading.add(type, String.valueOf(i));
        }
        for (; loading.isActive(); frame[0]++) {
            eventsOfNextFrame.get().forEach(event -> loader.handle((PlatformEvent.Load) event));
            loader.beginFrame();
            loader.endFrame();
        }
        return log;
    }

    private static <T> T noPictures(String path, byte[] file) throws IOException {
        throw new IOException("there are no pictures here.");
    }

    /** Each file holds its own name, but for one that is broken. */
    private static final class Numbers implements AssetSource {
        @Override
        public byte[] read(String path) {
            return (path.equals("7") ? "seven" : path).getBytes(UTF_8);
        }

        @Override
        public boolean exists(String path) {
            return true;
        }

        @Override
        public List<String> places() {
            return List.of();
        }
    }
}
