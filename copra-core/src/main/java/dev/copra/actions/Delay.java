package dev.copra.actions;

import dev.copra.scene.Node;

/** Only takes time. */
final class Delay extends Description {
    Delay(double seconds) {
        super(seconds);
    }

    @Override
    String describe() {
        return Wording.call("delay", seconds);
    }

    @Override
    public Description reversed() {
        return this;
    }

    @Override
    boolean flatten(Program.Builder out) {
        return out.add(Change.NONE, duration(), 0, 0, null);
    }

    @Override
    Playback playOn(Node node) {
        return (time, run) -> {};
    }
}
