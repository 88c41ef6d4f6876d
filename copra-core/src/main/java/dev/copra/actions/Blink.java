package dev.copra.actions;

import dev.copra.math.internal.Require;
import dev.copra.scene.Node;
import dev.copra.time.Handle;

/** Hides a node for the first half of each period, and leaves it as it was found, even when stopped early. */
final class Blink extends Description {
    private final int times;

    Blink(float seconds, int times) {
        super(Time.duration(seconds));
        this.times = Require.atLeast(1, times, "The number of blinks");
    }

    @Override
    String describe() {
        return Wording.call("blink", seconds, times);
    }

    @Override
    public Description reversed() {
        return this;
    }

    @Override
    Playback playOn(Node node) {
        return new Playback() {
            private boolean wasVisible;
            private boolean blinking;

            @Override
            public void begin() {
                wasVisible = node.isVisible();
            }

            @Override
            public void seek(double time, Handle run) {
                blinking = time < seconds;
                node.setVisible(blinking ? (time + Time.SLACK) / seconds * times % 1 >= 0.5 : wasVisible);
            }

            @Override
            public void interrupt() {
                if (blinking) {
                    blinking = false;
                    node.setVisible(wasVisible);
                }
            }
        };
    }
}
