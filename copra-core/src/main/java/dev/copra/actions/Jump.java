package dev.copra.actions;

import dev.copra.math.internal.Require;

/** Equal parabolic hops on top of a straight line. */
final class Jump extends Travel {
    private final float endX;
    private final float endY;
    private final float height;
    private final int jumps;

    Jump(float seconds, boolean relative, float endX, float endY, float height, int jumps) {
        super(seconds, relative);
        this.endX = Require.finite(endX, "A jump's x");
        this.endY = Require.finite(endY, "A jump's y");
        this.height = Require.finite(height, "A jump's height");
        this.jumps = Require.atLeast(0, jumps, "The number of jumps");
    }

    @Override
    float x(float start, float progress) {
        return Change.blend(start, endX, progress);
    }

    @Override
    float y(float start, float progress) {
        float hop = progress * jumps % 1;
        return Change.blend(start, endY, progress) + 4 * height * hop * (1 - hop);
    }

    @Override
    String describe() {
        return Wording.call(relative ? "jumpBy" : "jumpTo", seconds, endX, endY, height, jumps);
    }

    @Override
    public Description reversed() {
        if (!relative) {
            throw irreversible("jumpTo", "Use jumpBy.");
        }
        return new Jump(duration(), true, -endX, -endY, height, jumps);
    }
}
