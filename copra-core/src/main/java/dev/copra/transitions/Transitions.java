package dev.copra.transitions;

import dev.copra.math.Color;
import dev.copra.math.Direction;
import dev.copra.math.Ease;
import dev.copra.scene.Transition;
import java.util.Objects;

/**
 * Transitions for {@code pushScene}, {@code replaceScene} and {@code popScene}. A direction is the way that things move.
 * Those that move a scene start and end gently, which {@link Transition#ease} can change.
 */
public final class Transitions {
    private static final float ZOOMED_OUT = 0.4f;

    private Transitions() {}

    /** Fades to black, and from there to the new scene. */
    public static Transition fade(float seconds) {
        return fade(seconds, Color.BLACK);
    }

    /** Fades to a colour, and from there to the new scene. */
    public static Transition fade(float seconds, Color through) {
        return new Fade(seconds, Objects.requireNonNull(through, "through"));
    }

    /** Blends straight from one scene to the other. */
    public static Transition crossFade(float seconds) {
        return new Zoom(seconds, 1, true);
    }

    /** Has the new scene push the old one off the screen. */
    public static Transition slide(float seconds, Direction direction) {
        return new Slide(seconds, direction, true, true).ease(Ease.CUBIC_IN_OUT);
    }

    /** Moves the new scene in over the old one. */
    public static Transition moveIn(float seconds, Direction direction) {
        return new Slide(seconds, direction, false, true).ease(Ease.CUBIC_OUT);
    }

    /** Moves the old scene away from over the new one, which undoes a {@link #moveIn} the opposite way. */
    public static Transition moveOut(float seconds, Direction direction) {
        return new Slide(seconds, direction, true, false).ease(Ease.CUBIC_IN);
    }

    /** Turns the screen over like a card, in front of the Director's clear colour. */
    public static Transition flip(float seconds, Direction direction) {
        return new Flip(seconds, direction).ease(Ease.SINE_IN_OUT);
    }

    /** Has the new scene grow out of the middle of the old one. */
    public static Transition zoomIn(float seconds) {
        return new Zoom(seconds, ZOOMED_OUT, true).ease(Ease.CUBIC_IN_OUT);
    }

    /** Has the old scene shrink into the middle of the new one. */
    public static Transition zoomOut(float seconds) {
        return new Zoom(seconds, ZOOMED_OUT, false).ease(Ease.CUBIC_IN_OUT);
    }

    /** Uncovers the new scene behind a straight edge. */
    public static Transition wipe(float seconds, Direction direction) {
        return new BarWipe(seconds, direction);
    }

    /** Uncovers the new scene behind the hand of a clock, from twelve. */
    public static Transition wipeClockwise(float seconds) {
        return new RadialWipe(seconds, true);
    }

    public static Transition wipeCounterclockwise(float seconds) {
        return new RadialWipe(seconds, false);
    }

    /** Cuts the old scene into tiles that shrink away in no order. */
    public static Transition tiles(float seconds) {
        return new Tiles(seconds, null);
    }

    /** Cuts the old scene into tiles that shrink away in a wave. */
    public static Transition tiles(float seconds, Direction direction) {
        return new Tiles(seconds, Objects.requireNonNull(direction, "direction"));
    }

    /** Turns the old scene away like the page of a book. */
    public static Transition pageTurn(float seconds) {
        return new PageTurn(seconds, true).ease(Ease.SINE_IN_OUT);
    }

    /** Turns the new scene back over the old one. */
    public static Transition pageTurnBack(float seconds) {
        return new PageTurn(seconds, false).ease(Ease.SINE_IN_OUT);
    }
}
