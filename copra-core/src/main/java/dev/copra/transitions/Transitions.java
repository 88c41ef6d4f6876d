package dev.copra.transitions;

import dev.copra.math.Color;
import dev.copra.scene.Transition;
import java.util.Objects;

/** Transitions for {@code pushScene}, {@code replaceScene} and {@code popScene}. */
public final class Transitions {
    private Transitions() {}

    /** Fades to black, and from there to the new scene. */
    public static Transition fade(float seconds) {
        return fade(seconds, Color.BLACK);
    }

    /** Fades to a colour, and from there to the new scene. */
    public static Transition fade(float seconds, Color through) {
        return new Fade(seconds, Objects.requireNonNull(through, "through"));
    }
}
