package dev.copra.actions;

import dev.copra.math.Ease;
import dev.copra.scene.Node;
import dev.copra.time.Handle;

/** Bends the time of another action, which has a finite length above 0. */
final class Eased extends Description {
    private final Description action;
    private final Ease curve;

    Eased(Description action, Ease curve) {
        super(action.seconds, action);
        this.action = action;
        this.curve = curve;
    }

    @Override
    String describe() {
        return Wording.eased(action.describe());
    }

    @Override
    public Description reversed() {
        return new Eased(action.reversed(), curve.reversed());
    }

    @Override
    boolean flatten(Program.Builder out) {
        return action instanceof Glide glide && glide.flatten(out, curve);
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
                playback.seek(curve.apply(Time.progress(time, seconds)) * seconds, run);
                if (time == seconds) {
                    // A curve need not end on 1, and may leave the action part of the way through.
                    playback.interrupt();
                }
            }

            @Override
            public void interrupt() {
                playback.interrupt();
            }
        };
    }
}
