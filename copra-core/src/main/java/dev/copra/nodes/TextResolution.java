package dev.copra.nodes;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Sight;
import org.jspecify.annotations.Nullable;

/**
 * Decides at how many pixels to a unit a label's glyphs are drawn, and where the screen's pixels lie. At rest that is
 * exactly the screen's resolution. While the scale keeps changing it goes in steps, so that a pulse or a zoom draws few
 * sizes, and the same ones each time.
 */
final class TextResolution {
    private static final float STEP = 1.25f;

    /** While the scale changes, glyphs may be stretched between these. */
    private static final float MAX_STRETCH = 1.1f;

    private static final float MIN_STRETCH = 0.6f;

    /** A node that turns has a scale which differs in its last bits. */
    private static final float ROUNDING = 1e-4f;

    private static final float MIN_PIXELS_PER_UNIT = 1 / 1024f;

    /** A pulse may stand still for one frame as it turns round. */
    private static final int FRAMES_TO_REST = 2;

    /** 0 until the label has been seen. */
    private float pixelsPerUnit;

    private float lastSeen;
    private long lastFrame;
    private int stillFrames;
    private boolean exact;
    private @Nullable Rect viewport;

    // The grid is kept from the anchor point, since that stays put when the text changes.
    private Vec2 anchor = Vec2.ZERO;
    private float toCornerX;
    private float toCornerY;

    /** Takes note of one frame, and tells whether the glyphs must be drawn again. */
    boolean watch(Node node, Sight sight) {
        float seen = Math.max(sight.pixelsPerUnit(), MIN_PIXELS_PER_UNIT);
        boolean changed = Math.abs(seen - lastSeen) > seen * ROUNDING;
        boolean wasAtRest = stillFrames == FRAMES_TO_REST;
        Rect shownIn = node.getDirector().view().getViewport();
        if (wasAtRest && exact && !changed && shownIn.equals(viewport)) {
            return false;
        }
        lastSeen = changed ? seen : lastSeen;
        // Drawing a frame again must give the same picture, so it brings the label no nearer to rest.
        long frame = node.getDirector().stats().frameCount();
        stillFrames = changed ? 0 : Math.min(stillFrames + (frame == lastFrame ? 0 : 1), FRAMES_TO_REST);
        lastFrame = frame;
        if (!shownIn.equals(viewport)) {
            viewport = shownIn;
            stillFrames = FRAMES_TO_REST;
            settle(node, sight, seen);
            return true;
        }
        // A first change is taken for a jump, and only a second for an animation.
        if (changed ? wasAtRest : stillFrames == FRAMES_TO_REST && !exact) {
            settle(node, sight, seen);
            return true;
        }
        if (!changed) {
            return false;
        }
        exact = false;
        if (seen >= pixelsPerUnit * MIN_STRETCH && seen <= pixelsPerUnit * MAX_STRETCH) {
            return false;
        }
        pixelsPerUnit = (float) Math.pow(STEP, Math.ceil(Math.log(seen) / Math.log(STEP)));
        return true;
    }

    void forget() {
        viewport = null;
        pixelsPerUnit = 0;
    }

    /** Returns 0 until the label has been seen. */
    float pixelsPerUnit() {
        return pixelsPerUnit;
    }

    float cornerX(Node node) {
        return anchor.x() * node.getWidth() + toCornerX;
    }

    float cornerY(Node node) {
        return anchor.y() * node.getHeight() + toCornerY;
    }

    private void settle(Node node, Sight sight, float seen) {
        pixelsPerUnit = seen;
        exact = true;
        anchor = node.getAnchorPoint();
        Vec2 point = node.getAnchorPointInPoints();
        if (node.isRunning()) {
            Vec2 onScreen = node.convertToScreenSpace(point.x(), point.y());
            Vec2 pixel = node.getDirector().view().worldToPixel(onScreen.x(), onScreen.y());
            toCornerX = toNearestPixel(pixel.x()) / seen;
            toCornerY = -toNearestPixel(pixel.y()) / seen;
        } else {
            // It is being drawn into a texture, whose pixels start at the corner of what is seen.
            toCornerX = toNearestPixel((point.x() - sight.left(0)) * seen) / seen;
            toCornerY = toNearestPixel((point.y() - sight.bottom(0)) * seen) / seen;
        }
    }

    private static float toNearestPixel(float pixels) {
        return (float) Math.rint(pixels) - pixels;
    }
}
