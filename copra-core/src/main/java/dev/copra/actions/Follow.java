package dev.copra.actions;

import dev.copra.math.Rect;
import dev.copra.scene.Node;
import dev.copra.scene.View;
import dev.copra.time.Handle;
import org.jspecify.annotations.Nullable;

/** Scrolls a layer so that one of its children stays in the middle of the view. */
final class Follow extends Description {
    private final Node followed;
    private final @Nullable Rect bounds;

    Follow(Node followed, @Nullable Rect bounds) {
        super(Time.ENDLESS);
        this.followed = followed;
        this.bounds = bounds;
    }

    @Override
    String describe() {
        return "follow(" + followed + ")";
    }

    @Override
    public Description reversed() {
        throw new UnsupportedOperationException("follow cannot be reversed, because it has no end to start from.");
    }

    @Override
    Playback playOn(Node layer) {
        if (layer == followed) {
            throw new IllegalArgumentException(
                    "A node cannot follow itself. Run follow on the layer that holds it: layer.runAction(follow(hero)).");
        }
        View view = layer.getDirector().view();
        return new Playback() {
            @Override
            public void seek(double time, Handle run) {
                scroll(layer, view.getVisibleRect());
            }
        };
    }

    private void scroll(Node layer, Rect view) {
        float scaleX = layer.getScaleX();
        float scaleY = layer.getScaleY();
        float x = followed.getX();
        float y = followed.getY();
        if (bounds != null) {
            x = keepInside(x, view.width() / 2 / Math.abs(scaleX), bounds.x(), bounds.right());
            y = keepInside(y, view.height() / 2 / Math.abs(scaleY), bounds.y(), bounds.top());
        }
        layer.setPosition(view.centerX() - x * scaleX, view.centerY() - y * scaleY);
    }

    /** Limits the centre of the view along one axis. A world smaller than the view is centred in it. */
    private static float keepInside(float center, float halfView, float low, float high) {
        if (high - low <= 2 * halfView) {
            return (low + high) / 2;
        }
        return Math.max(low + halfView, Math.min(center, high - halfView));
    }
}
