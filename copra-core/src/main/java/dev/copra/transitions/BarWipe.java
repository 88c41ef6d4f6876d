package dev.copra.transitions;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Direction;
import java.util.Objects;

/** Uncovers the new scene behind a straight edge. */
final class BarWipe extends Collage {
    private final Direction direction;

    BarWipe(float seconds, Direction direction) {
        super(seconds);
        this.direction = Objects.requireNonNull(direction, "direction");
    }

    @Override
    void paint(Easel easel, SpriteFrame outgoing, SpriteFrame incoming, float progress) {
        easel.paintWhole(outgoing);
        easel.part(
                direction == Direction.LEFT ? 1 - progress : 0,
                direction == Direction.DOWN ? 1 - progress : 0,
                direction == Direction.RIGHT ? progress : 1,
                direction == Direction.UP ? progress : 1);
        easel.paint(incoming);
    }
}
