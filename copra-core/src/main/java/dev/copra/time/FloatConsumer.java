package dev.copra.time;

/** Takes a number, such as a frame's seconds or a tween's value, without boxing it. */
@FunctionalInterface
public interface FloatConsumer {
    void accept(float value);
}
