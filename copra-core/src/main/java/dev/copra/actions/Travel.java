package dev.copra.actions;

import dev.copra.math.Vec2;
import dev.copra.math.internal.Require;
import dev.copra.scene.Node;
import dev.copra.time.Handle;

/** Moves a node along a curved path. Like straight moves, these stack. */
abstract class Travel extends Description {
    /** Whether the path's points are offsets from where the node starts, rather than positions in its parent. */
    final boolean relative;

    Travel(float seconds, boolean relative) {
        super(Time.duration(seconds));
        this.relative = relative;
    }

    static Vec2 requireFinite(Vec2 point) {
        Require.finite(point.x(), "The x of a path's point");
        Require.finite(point.y(), "The y of a path's point");
        return point;
    }

    /** Returns the x of the path, for a node that started at {@code start} in the path's own coordinates. */
    abstract float x(float start, float progress);

    abstract float y(float start, float progress);

    @Override
    final Playback playOn(Node node) {
        return new Playback() {
            private float startX;
            private float startY;
            private float shownX;
            private float shownY;

            @Override
            public void begin() {
                startX = node.getX();
                startY = node.getY();
                shownX = startX;
                shownY = startY;
            }

            @Override
            public void seek(double time, Handle run) {
                float progress = Time.progress(time, seconds);
                float x = relative ? startX + x(0, progress) : x(startX, progress);
                float y = relative ? startY + y(0, progress) : y(startY, progress);
                Change.move(node, shownX, shownY, x, y);
                shownX = x;
                shownY = y;
            }
        };
    }
}
