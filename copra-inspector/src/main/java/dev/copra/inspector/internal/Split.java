package dev.copra.inspector.internal;

import dev.copra.graphics.internal.Projection;
import dev.copra.math.Affine;
import dev.copra.math.Rect;
import dev.copra.platform.internal.PlatformEvent;
import org.jspecify.annotations.Nullable;

/**
 * Shares the surface between the panel and the game. The panel takes the right of a wide surface and the bottom of a
 * tall one. The game keeps the size that it believes it has, and its picture is moved, and if need be shrunk, into the
 * rest. Rectangles are pixels from the bottom left.
 */
final class Split {
    // In points.
    private static final float PANEL_WIDTH = 340;
    private static final float PANEL_HEIGHT = 380;

    private static final float LARGEST_SHARE = 0.5f;

    /** Below this the panel's text could not be read, so it covers more of the surface instead. */
    private static final float SMALLEST_ZOOM = 0.7f;

    private PlatformEvent.Resize size = new PlatformEvent.Resize(1, 1, 1);
    private PlatformEvent.SafeInsets insets = new PlatformEvent.SafeInsets(0, 0, 0, 0);
    private Rect panel = new Rect(0, 0, 0, 0);
    private Rect stage = new Rect(0, 0, 1, 1);
    private float zoom = 1;

    // The latest placement: a pixel of the game's own is drawn at scale * pixel + offset.
    private @Nullable Projection own;
    private Projection placed = Projection.centered(1, 1, stage, 1, 1);
    private float scale = 1;
    private float offsetX;
    private float offsetY;

    void resize(PlatformEvent.Resize newSize) {
        // Some systems report a minimised window as having no size.
        if (newSize.width() > 0 && newSize.height() > 0) {
            size = newSize;
            divide();
        }
    }

    void setInsets(PlatformEvent.SafeInsets newInsets) {
        insets = newInsets;
        divide();
    }

    float density() {
        return size.density();
    }

    Rect panel() {
        return panel;
    }

    /** Returns the size at which the panel's content is drawn, which is below 1 on a small surface. */
    float zoom() {
        return zoom;
    }

    /** Returns where the game's picture was last drawn. */
    Rect picture() {
        return placed.picture();
    }

    /** Tells whether a pixel, counted from the top left as in events, is on the panel. */
    boolean isOnPanel(float x, float y) {
        return panel.contains(x, size.height() - y);
    }

    /** Returns the projection that draws a game beside the panel. */
    Projection place(Projection games) {
        if (!games.equals(own)) {
            own = games;
            Rect from = games.picture();
            scale = Math.min(1, Math.min(stage.width() / from.width(), stage.height() / from.height()));
            int width = Math.round(scale * from.width());
            int height = Math.round(scale * from.height());
            var to = new Rect(
                    Math.round(stage.centerX() - width / 2f), Math.round(stage.centerY() - height / 2f), width, height);
            offsetX = to.x() - scale * from.x();
            offsetY = to.y() - scale * from.y();
            Rect viewport = new Affine(scale, 0, 0, scale, offsetX, offsetY).apply(games.viewport());
            placed = new Projection(
                    size.width(), size.height(), viewport, scale * games.scaleX(), scale * games.scaleY(), to);
        }
        return placed;
    }

    /** Returns the way from the game's screen, in its design units, to the overlay's points. */
    Affine gameToOverlay() {
        Rect viewport = placed.viewport();
        float points = 1 / density();
        return new Affine(
                points * placed.scaleX(), 0, 0, points * placed.scaleY(), points * viewport.x(), points * viewport.y());
    }

    /** Returns where the game believes a pointer to be, given where it is. Both count from the left. */
    float gameX(float x) {
        return (x - offsetX) / scale;
    }

    /** Like {@link #gameX}, counting from the top. */
    float gameY(float y) {
        int gameHeight = own == null ? size.height() : own.surfaceHeight();
        return gameHeight - (size.height() - y - offsetY) / scale;
    }

    private void divide() {
        int width = size.width();
        int height = size.height();
        float wantedWidth = PANEL_WIDTH * density();
        float wantedHeight = PANEL_HEIGHT * density();
        if (width >= height) {
            zoom = zoomFor(LARGEST_SHARE * width / wantedWidth, height / wantedHeight);
            int taken = Math.min(width - 1, Math.round(zoom * wantedWidth) + insets.right());
            panel = new Rect(width - taken, 0, taken, height);
            stage = new Rect(0, 0, width - taken, height);
        } else {
            zoom = zoomFor(width / wantedWidth, LARGEST_SHARE * height / wantedHeight);
            int taken = Math.min(height - 1, Math.round(zoom * wantedHeight) + insets.bottom());
            panel = new Rect(0, 0, width, taken);
            stage = new Rect(0, taken, width, height - taken);
        }
        own = null;
    }

    private static float zoomFor(float roomAcross, float roomDown) {
        return Math.max(SMALLEST_ZOOM, Math.min(1, Math.min(roomAcross, roomDown)));
    }
}
