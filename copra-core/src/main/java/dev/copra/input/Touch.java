package dev.copra.input;

import dev.copra.math.Vec2;

/**
 * One finger, or the left mouse button, at one moment. Positions are in the world.
 *
 * @param index the lowest number that was free when the finger came down, and its own until it lifts
 * @param previousX where it was at its previous event
 * @param startX where it came down
 */
public record Touch(int index, float x, float y, float previousX, float previousY, float startX, float startY) {
    /** Returns how far it has moved since its previous event. */
    public Vec2 delta() {
        return new Vec2(x - previousX, y - previousY);
    }
}
