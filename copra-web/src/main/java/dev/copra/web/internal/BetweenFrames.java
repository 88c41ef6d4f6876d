package dev.copra.web.internal;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.teavm.jso.JSBody;

/** A page has one thread, so work in the background is done a little after each frame. */
final class BetweenFrames implements Executor {
    private static final double MILLIS_PER_FRAME = 5;

    private final Queue<Runnable> queue = new ArrayDeque<>();

    @Override
    public void execute(Runnable work) {
        queue.add(work);
    }

    /** Does one piece of work, if there is any, and more while time is left. */
    void work() {
        if (queue.isEmpty()) {
            return;
        }
        double deadline = now() + MILLIS_PER_FRAME;
        do {
            queue.remove().run();
        } while (!queue.isEmpty() && now() < deadline);
    }

    @JSBody(script = "return performance.now();")
    private static native double now();
}
