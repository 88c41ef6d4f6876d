package dev.copra.android;

import android.content.Context;
import android.os.Process;
import android.util.Log;
import dev.copra.app.Application;
import dev.copra.app.internal.RunningGame;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An engine and its services, which outlive any one activity. The game thread is the render thread of whichever view
 * shows the game. Other threads may only post, and read what the game thread has published.
 */
final class AndroidGame {
    final AndroidAudio audio;
    final AndroidDisplay display;
    final AndroidGamepads gamepads;
    final AndroidHardware hardware;
    final AndroidText text;

    private final Platform platform;
    private final AndroidRecordings recordings;
    private final List<PlatformEvent> postedBeforeStart = new ArrayList<>();
    private volatile @Nullable RunningGame engine;
    private volatile boolean idle;
    private volatile boolean ended;

    AndroidGame(Context context) {
        audio = new AndroidAudio(context, AndroidGame::warn);
        display = new AndroidDisplay(context);
        gamepads = new AndroidGamepads(context, this::post);
        gamepads.open();
        hardware = new AndroidHardware(context, gamepads, this::post);
        text = new AndroidText(context, this::post);
        recordings = new AndroidRecordings(context);
        platform = new Platform(
                display,
                new ApkAssets(context.getAssets()),
                new BitmapImages(),
                new TypefaceFonts(context),
                audio,
                new PrivateSaves(context.getFilesDir().toPath().resolve("saves")),
                hardware,
                AndroidGame::warn,
                assetThreads(),
                text);
    }

    /** Two threads keep up with the uploads, and leave the fast cores to the game. They end when idle. */
    private static Executor assetThreads() {
        ThreadFactory inBackground = work -> new Thread(
                () -> {
                    Process.setThreadPriority(Process.THREAD_PRIORITY_BACKGROUND);
                    work.run();
                },
                "Copra assets");
        var threads = new ThreadPoolExecutor(2, 2, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), inBackground);
        threads.allowCoreThreadTimeOut(true);
        return threads;
    }

    static void warn(String message) {
        Log.w("Copra", message);
    }

    Platform platform() {
        return platform;
    }

    synchronized void post(PlatformEvent event) {
        RunningGame running = engine;
        if (running == null) {
            postedBeforeStart.add(event);
        } else {
            running.post(event);
        }
    }

    double frameInterval() {
        return display.frameInterval;
    }

    /** Tells whether the game is stopped, so that only an event can give it something to draw. */
    boolean isIdle() {
        return idle;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Starts the engine in the first GL context. Any later one means that the one before is lost. */
    void contextCreated(Supplier<Application> application) {
        RunningGame running = engine;
        if (running == null) {
            var gl = new AndroidGl();
            var game = recordings.start(application.get(), platform, new GlRenderer(gl), System.nanoTime());
            start(OptionalInspector.around(game, platform, gl));
        } else {
            running.moveToCurrentThread();
            running.post(PlatformEvent.Lifecycle.CONTEXT_RECREATED);
        }
    }

    /** Runs a frame. The view swaps buffers whatever happens, so something is drawn even if the game is stopped. */
    void frame(long nanos) {
        RunningGame running = engine;
        if (running != null) {
            boolean drew = running.frame(nanos);
            if (!drew) {
                running.redraw();
            }
            idle = !drew && running.isIdle();
            noteEnd(running);
        }
    }

    /** Draws the game with no time passing, for a new or resized surface. */
    void redraw() {
        handleEvents();
        RunningGame running = engine;
        if (running != null) {
            running.redraw();
        }
    }

    /** Needs no surface, and so also works on the thread of a new view that never got a surface. */
    void handleEvents() {
        RunningGame running = engine;
        if (running != null) {
            running.moveToCurrentThread();
            running.handleEvents();
            idle = idle && running.isIdle();
            noteEnd(running);
        }
    }

    /** Frees the services, after the engine has closed or been told to. Any thread may call it. */
    void close() {
        ended = true;
        gamepads.close();
        audio.close();
    }

    private synchronized void start(RunningGame started) {
        postedBeforeStart.forEach(started::post);
        postedBeforeStart.clear();
        engine = started;
    }

    private void noteEnd(RunningGame running) {
        if (running.hasEnded() && !ended) {
            close();
        }
    }
}
