package dev.copra.actions;

import dev.copra.math.internal.Require;
import dev.copra.scene.Node;
import dev.copra.time.FloatConsumer;
import java.util.Objects;

/** Hands a changing number to game code. */
final class Tween extends Description {
    private final float from;
    private final float to;
    private final FloatConsumer setter;

    Tween(float seconds, float from, float to, FloatConsumer setter) {
        super(Time.duration(seconds));
        this.from = Require.finite(from, "A tween's first value");
        this.to = Require.finite(to, "A tween's last value");
        this.setter = Objects.requireNonNull(setter, "A tween's setter is null.");
    }

    @Override
    String describe() {
        return Wording.call("tween", seconds, from, to);
    }

    @Override
    public Description reversed() {
        return new Tween(duration(), to, from, setter);
    }

    @Override
    Playback playOn(Node node) {
        return (time, run) -> setter.accept(Change.blend(from, to, Time.progress(time, seconds)));
    }
}
