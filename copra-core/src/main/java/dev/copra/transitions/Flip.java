package dev.copra.transitions;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Direction;
import java.util.Objects;

/** Turns the screen over like a card, with the new scene on its back. */
final class Flip extends Collage {
    /** A mesh has no perspective of its own, so the card is cut finely enough for that not to show. */
    private static final int STRIPS = 96;

    /** In widths of the card. */
    private static final float EYE_DISTANCE = 1.6f;

    private final Direction direction;

    Flip(float seconds, Direction direction) {
        super(seconds);
        this.direction = Objects.requireNonNull(direction, "direction");
    }

    @Override
    void paint(Easel easel, SpriteFrame outgoing, SpriteFrame incoming, float progress) {
        boolean turnedOver = progress >= 0.5f;
        double angle = Math.PI * (turnedOver ? progress - 1 : progress);
        float cos = (float) Math.cos(angle);
        float sin = (float) Math.sin(angle) * (direction.x() + direction.y());
        easel.shade(0.4f + 0.6f * cos, 1);
        for (int strip = 0; strip <= STRIPS; strip++) {
            float along = (float) strip / STRIPS;
            // The card backs away as it turns, so that its near edge stays on the screen.
            float scale = EYE_DISTANCE / (EYE_DISTANCE + (along - 0.5f) * sin + Math.abs(sin) / 2);
            float place = 0.5f + (along - 0.5f) * cos * scale;
            int edge = addVertex(easel, place, (1 - scale) / 2, along, 0);
            addVertex(easel, place, (1 + scale) / 2, along, 1);
            if (strip > 0) {
                easel.band(edge - 2, edge);
            }
        }
        easel.paint(turnedOver ? incoming : outgoing);
    }

    private int addVertex(Easel easel, float place, float height, float along, float across) {
        return direction.y() == 0
                ? easel.vertex(place, height, along, across)
                : easel.vertex(height, place, across, along);
    }
}
