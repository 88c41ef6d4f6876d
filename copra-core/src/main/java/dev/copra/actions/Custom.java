package dev.copra.actions;

import dev.copra.scene.Node;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Handle;
import java.util.Objects;
import java.util.function.Function;

/** An action written by the game, as a function from a node to what shows the progress on it. */
final class Custom extends Description {
    private final Function<Node, FloatConsumer> starter;

    Custom(float seconds, Function<Node, FloatConsumer> starter) {
        super(Time.duration(seconds));
        this.starter = Objects.requireNonNull(starter, "A tween's function is null.");
    }

    @Override
    String describe() {
        return Wording.call("tween", seconds);
    }

    @Override
    public Description reversed() {
        throw irreversible("A tween of a node", "Write the way back as a second tween.");
    }

    @Override
    Playback playOn(Node node) {
        return new Playback() {
            private FloatConsumer show = progress -> {};

            @Override
            public void begin() {
                show = Objects.requireNonNull(
                        starter.apply(node),
                        "A tween's function returned null. Return a lambda that takes the progress.");
            }

            @Override
            public void seek(double time, Handle run) {
                show.accept(Time.progress(time, seconds));
            }
        };
    }
}
