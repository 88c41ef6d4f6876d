package dev.copra.time.internal;

import dev.copra.time.FloatConsumer;

/** Cuts frames of any length into equal steps, and reports how far the frame reached into the next one. */
final class FixedStepTimer extends Timer {
    private final float step;
    private final FloatConsumer onStep;
    private final FloatConsumer onRemainder;
    private final long firstPass;
    private double elapsed;

    /** The frame in which this timer is next due to advance, and the first whose input no step has seen. */
    private long nextFrame = -1;

    private long firstUnseenFrame;

    FixedStepTimer(TimerGroup group, float step, FloatConsumer onStep, FloatConsumer onRemainder) {
        super(group, null);
        this.step = step;
        this.onStep = onStep;
        this.onRemainder = onRemainder;
        firstPass = group.pass() + 1;
    }

    @Override
    void advance(float seconds) {
        if (group.pass() < firstPass) {
            return;
        }
        FrameWindow frames = group.frames();
        if (nextFrame < frames.current()) {
            // What was pressed during a pause was not meant for these steps.
            firstUnseenFrame = frames.current();
        }
        nextFrame = frames.current() + 1;
        elapsed += seconds;
        while (mayFire() && elapsed + FrameClock.TOLERANCE >= step) {
            elapsed -= step;
            frames.openFrom(firstUnseenFrame);
            onStep.accept(step);
            frames.openFrom(frames.current());
            firstUnseenFrame = nextFrame;
        }
        if (mayFire()) {
            onRemainder.accept((float) Math.max(0, elapsed / step));
        }
    }
}
