package dev.copra.checks.soak;

import dev.copra.app.Application;
import dev.copra.input.TextTyped;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.testkit.Rigging;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Eight threads post to a game while it runs: functions as a game's own threads do, and events as a platform's do. */
final class PostSoak {
    static final int THREADS = 8;

    private static final int READINGS_IN_A_QUARTER = 2;
    private static final int POSTS_IN_A_TURN = 100;
    private static final int BURSTS = Trend.QUARTERS * READINGS_IN_A_QUARTER;

    private final Rig rig;
    private final Director director;
    private final Consumer<PlatformEvent> inbox;
    private final Arrivals functions = new Arrivals("function", THREADS);
    private final Arrivals events = new Arrivals("event", THREADS);

    /** Each frame gives out a few. Otherwise the threads would be done within a frame or two, and seldom race with one. */
    private final Semaphore turns = new Semaphore(0);

    PostSoak(Rig rig) {
        this.rig = rig;
        rig.start(Application.of("Posts", Rig.WIDTH, Rig.HEIGHT, Scene::new), PostSoak.class);
        director = rig.game.director();
        inbox = Rigging.inboxOf(rig.game);
        director.events().on(TextTyped.class, 1, typed -> {
            int post = Integer.parseInt(typed.text());
            events.note(post % THREADS, post / THREADS);
        });
    }

    /** Posts so many functions and as many events, and throws if one is lost, repeated or out of its thread's order. */
    Stretch post(int count) {
        int each = count / THREADS;
        return rig.measure(
                "posts",
                BURSTS,
                READINGS_IN_A_QUARTER,
                burst -> postBurst(each * burst / BURSTS, each * (burst + 1) / BURSTS),
                () -> {});
    }

    private void postBurst(int from, int until) {
        List<CompletableFuture<Void>> posters = IntStream.range(0, THREADS)
                .mapToObj(thread ->
                        CompletableFuture.runAsync(() -> post(thread, from, until), work -> new Thread(work).start()))
                .toList();
        while (!posters.stream().allMatch(CompletableFuture::isDone)) {
            turns.drainPermits();
            turns.release(THREADS);
            rig.game.step();
        }
        posters.forEach(CompletableFuture::join);
        rig.game.step();
        functions.requireFromEach(until);
        events.requireFromEach(until);
    }

    private void post(int thread, int from, int until) {
        IntStream.range(from, until).forEach(number -> {
            director.post(() -> functions.note(thread, number));
            inbox.accept(new PlatformEvent.Text(Integer.toString(number * THREADS + thread)));
            if (number % POSTS_IN_A_TURN == 0) {
                turns.acquireUninterruptibly();
            }
        });
    }
}
