package dev.copra.transitions;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Direction;
import java.util.Objects;

/** Moves the old scene out, the new one in, or both. */
final class Slide extends Collage {
    private final Direction direction;
    private final boolean movesOutgoing;
    private final boolean movesIncoming;

    Slide(float seconds, Direction direction, boolean movesOutgoing, boolean movesIncoming) {
        super(seconds);
        this.direction = Objects.requireNonNull(direction, "direction");
        this.movesOutgoing = movesOutgoing;
        this.movesIncoming = movesIncoming;
    }

    @Override
    void paint(Easel easel, SpriteFrame outgoing, SpriteFrame incoming, float progress) {
        if (!movesIncoming) {
            easel.paintWhole(incoming);
        }
        paintAt(easel, outgoing, movesOutgoing ? progress : 0);
        if (movesIncoming) {
            paintAt(easel, incoming, progress - 1);
        }
    }

    private void paintAt(Easel easel, SpriteFrame picture, float screens) {
        easel.paintMoved(picture, screens * direction.x(), screens * direction.y(), 1);
    }
}
