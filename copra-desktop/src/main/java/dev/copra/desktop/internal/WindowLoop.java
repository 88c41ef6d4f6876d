package dev.copra.desktop.internal;

import dev.copra.app.internal.RunningGame;
import dev.copra.platform.internal.ClockWatch;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.time.internal.FramePacer;

/** Runs a game in a window, in real time. */
final class WindowLoop implements Window.Listener {
    /** A request to quit from another thread does not wake the window, so even an idle loop looks this often. */
    private static final long LONGEST_WAIT = 100_000_000;

    /** Keeps the loop from spinning on frames that draw nothing and so have no swap to wait for. */
    private static final long UNDRAWN_WAIT = 10_000_000;

    private final RunningGame game;
    private final Window window;
    private final FramePacer pacer;
    private final Runnable beforeSwap;
    private final ClockWatch clock;

    private long framesLeft;
    private boolean inFrame;

    /** Set by events that should not sit out a long frame interval. */
    private volatile boolean frameWanted;

    WindowLoop(RunningGame game, Window window, FramePacer pacer, long frames, Runnable beforeSwap) {
        this.game = game;
        this.window = window;
        this.pacer = pacer;
        this.framesLeft = frames;
        this.beforeSwap = beforeSwap;
        clock = ClockWatch.ofJava(this::onEvent);
    }

    /** Returns when the game has ended or has had its frames. */
    void run() {
        window.show(this);
        long wait = 0;
        while (!isOver()) {
            window.pumpEvents(wait);
            awaitFrame();
            if (frame()) {
                wait = 0;
            } else if (!isOver()) {
                wait = game.isIdle() ? LONGEST_WAIT : UNDRAWN_WAIT;
            }
        }
    }

    /** Any thread may call this. */
    @Override
    public void onEvent(PlatformEvent event) {
        if (event == PlatformEvent.Lifecycle.FOREGROUND) {
            clock.report(); // Only the window, on the game thread, tells of this.
        }
        game.post(event);
        if (event instanceof PlatformEvent.Lifecycle || event instanceof PlatformEvent.Resize) {
            frameWanted = true;
        }
    }

    @Override
    public void onDisplay(double hertz, boolean vsync) {
        pacer.setDisplay(hertz, vsync);
    }

    @Override
    public void onLiveRedraw() {
        if (!inFrame) {
            pacer.restart(); // Holding the picture back would make the drag stutter.
            frame();
        }
    }

    private void awaitFrame() {
        for (long left; (left = pacer.nanosUntilFrame(window.now())) > 0 && !isOver(); ) {
            if (frameWanted) {
                pacer.restart();
            } else {
                window.pumpEvents(Math.min(left, LONGEST_WAIT));
            }
        }
    }

    /** Runs one frame and returns whether it drew. */
    private boolean frame() {
        if (isOver()) {
            return false;
        }
        framesLeft--;
        frameWanted = false;
        clock.poll();
        inFrame = true; // Stays set if the game throws, so that nothing draws again.
        boolean drew = game.frame(window.now());
        if (drew) {
            present();
        } else {
            pacer.restart();
        }
        inFrame = false;
        return drew;
    }

    private void present() {
        beforeSwap.run();
        long now = window.now();
        if (pacer.nanosUntilFrame(now) > 0) {
            pacer.restart(); // This frame lengthened the interval; the long wait belongs after it, where events are
            // heard.
        }
        long hold = pacer.nanosUntilPresent(now);
        if (hold > 0) {
            window.holdUntil(now + hold);
        }
        long called = window.now();
        window.swap();
        pacer.presented(called, window.now());
    }

    private boolean isOver() {
        return framesLeft == 0 || game.hasEnded();
    }
}
