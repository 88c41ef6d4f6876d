package dev.copra.actions;

import dev.copra.scene.Node;
import dev.copra.scene.internal.Run;
import dev.copra.time.Handle;

/** Plays another action faster or slower. */
final class Speed extends Description {
    private final Description action;
    private final float factor;

    Speed(Description action, float factor) {
        super(action.seconds == 0 ? 0 : action.seconds / Math.abs(factor), action); // abs turns -0 into 0
        this.action = action;
        this.factor = factor;
    }

    @Override
    String describe() {
        return action.describe() + Wording.call(".speed", factor);
    }

    @Override
    public Description reversed() {
        return new Speed(action.reversed(), factor);
    }

    /** At the top of an action the factor becomes the run's own speed, where the game can read and replace it. */
    @Override
    public Run start(Node target) {
        Run run = action.start(target);
        run.setSpeed(run.getSpeed() * factor);
        return run;
    }

    @Override
    Playback playOn(Node node) {
        Playback playback = action.playOn(node);
        return new Playback() {
            @Override
            public void begin() {
                playback.begin();
            }

            @Override
            public void seek(double time, Handle run) {
                playback.seek(time == seconds ? action.seconds : time * factor, run);
            }

            @Override
            public void interrupt() {
                playback.interrupt();
            }
        };
    }
}
