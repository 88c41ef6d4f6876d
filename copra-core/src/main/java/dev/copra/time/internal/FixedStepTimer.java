package dev.copra.time.internal;

import dev.copra.math.internal.Decimals;
import dev.copra.time.FixedSteps;
import dev.copra.time.FloatConsumer;

/** Cuts frames of any length into equal steps, and reports how far the frame reached into the next one. */
final class FixedStepTimer extends Timer {
    private final float step;
    private final FloatConsumer onStep;
    private final FloatConsumer onRemainder;
    private final long firstPass;
    private final FixedSteps steps;
    private double elapsed;

    FixedStepTimer(TimerGroup group, float step, FloatConsumer onStep, FloatConsumer onRemainder) {
        super(group, null);
        this.step = step;
        this.onStep = onStep;
        this.onRemainder = onRemainder;
        firstPass = group.pass() + 1;
        steps = group.newFixedSteps();
    }

    @Override
    Activity describe() {
        return Activity.everyFrame("fixed step, " + Decimals.brief(Math.round(10 / step) / 10.0) + " a second");
    }

    @Override
    void advance(float seconds) {
        if (group.pass() < firstPass) {
            return;
        }
        steps.beginFrame();
        elapsed += seconds;
        while (mayFire() && elapsed + FrameClock.TOLERANCE >= step) {
            elapsed -= step;
            steps.beginStep();
            onStep.accept(step);
            steps.endStep();
        }
        if (mayFire()) {
            onRemainder.accept((float) Math.max(0, elapsed / step));
        }
    }
}
