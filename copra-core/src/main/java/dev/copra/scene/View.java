package dev.copra.scene;

import dev.copra.graphics.internal.Projection;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Require;
import dev.copra.platform.internal.PlatformEvent.SafeInsets;
import java.util.Objects;

/**
 * How the world, measured in design units from the bottom left, maps to the screen's pixels. A {@link ViewChanged}
 * event follows each change.
 */
public final class View {
    private final Stage stage;
    private Size requested = new Size(1, 1);
    private ResolutionPolicy policy = ResolutionPolicy.SHOW_ALL;
    private boolean wholeNumberScale;
    private float density = 1;
    private SafeInsets insets = new SafeInsets(0, 0, 0, 0);
    private Size design = requested;
    private Rect visible = new Rect(0, 0, 1, 1);
    private Rect safeArea = visible;
    private Projection projection = Projection.centered(1, 1, new Rect(0, 0, 1, 1), 1, 1);

    View(Stage stage) {
        this.stage = stage;
    }

    /** Does nothing if neither differs from before, so a listener for {@link ViewChanged} may call it each time. */
    public void setDesignResolution(float width, float height, ResolutionPolicy newPolicy) {
        stage.checkThread();
        Size size = new Size(Require.positive(width, "design width"), Require.positive(height, "design height"));
        if (Objects.requireNonNull(newPolicy, "policy") == policy && size.equals(requested)) {
            return;
        }
        policy = newPolicy;
        requested = size;
        fit(projection.surfaceWidth(), projection.surfaceHeight());
    }

    public ResolutionPolicy getPolicy() {
        return policy;
    }

    /**
     * Makes a design unit a whole number of pixels, so that pixel art stays even. The scale is rounded down, which may
     * add bars, or up under {@code NO_BORDER}. A screen smaller than the design size is fitted as usual.
     */
    public void setWholeNumberScale(boolean whole) {
        stage.checkThread();
        if (whole != wholeNumberScale) {
            wholeNumberScale = whole;
            fit(projection.surfaceWidth(), projection.surfaceHeight());
        }
    }

    public boolean isWholeNumberScale() {
        return wholeNumberScale;
    }

    /** Returns the design size, as the policy has adjusted it. */
    public Size getDesignSize() {
        return design;
    }

    /** Returns the part of the world that is on screen. Only {@code NO_BORDER} makes it less than the design size. */
    public Rect getVisibleRect() {
        return visible;
    }

    /**
     * Returns the part of the visible rectangle that no notch, round corner or system bar covers. Let backgrounds fill the
     * visible rectangle, and keep buttons and text in here. On a desktop the two are the same.
     */
    public Rect getSafeArea() {
        return safeArea;
    }

    /** Returns the size of the drawing surface in pixels. */
    public Size getFrameSize() {
        return new Size(projection.surfaceWidth(), projection.surfaceHeight());
    }

    /** Returns the pixels that the design area covers, from the bottom left. They may overhang the surface. */
    public Rect getViewport() {
        return projection.viewport();
    }

    /** Returns the pixels to a design unit. */
    public float getScaleX() {
        return projection.scaleX();
    }

    public float getScaleY() {
        return projection.scaleY();
    }

    /** Returns the system's display scale: 1 on an ordinary monitor, and about 2 on a HiDPI one. */
    public float getDensity() {
        return density;
    }

    /** Maps a pixel of the surface, counted from the top left, to the world. */
    public Vec2 pixelToWorld(float pixelX, float pixelY) {
        Rect viewport = getViewport();
        return new Vec2((pixelX - viewport.x()) / getScaleX(), design.height() - (pixelY - viewport.y()) / getScaleY());
    }

    /** Maps a point in the world to a pixel of the surface, counted from the top left. */
    public Vec2 worldToPixel(float x, float y) {
        Rect viewport = getViewport();
        return new Vec2(viewport.x() + x * getScaleX(), viewport.y() + (design.height() - y) * getScaleY());
    }

    Projection projection() {
        return projection;
    }

    void resize(int width, int height, float newDensity) {
        boolean same = width == projection.surfaceWidth() && height == projection.surfaceHeight();
        // Some systems report a minimised window as having no size.
        if (width > 0 && height > 0 && !(same && newDensity == density)) {
            density = newDensity;
            fit(width, height);
        }
    }

    void setSafeInsets(SafeInsets newInsets) {
        Rect before = safeArea;
        insets = newInsets;
        safeArea = findSafeArea();
        if (!safeArea.equals(before)) {
            stage.viewChanged();
        }
    }

    private Rect findSafeArea() {
        // Bars around the picture keep it clear of that much of an inset.
        float barWidth = Math.max(0, getViewport().x());
        float barHeight = Math.max(0, getViewport().y());
        float left = covered(insets.left() - barWidth, getScaleX(), visible.width());
        float right = covered(insets.right() - barWidth, getScaleX(), visible.width() - left);
        float bottom = covered(insets.bottom() - barHeight, getScaleY(), visible.height());
        float top = covered(insets.top() - barHeight, getScaleY(), visible.height() - bottom);
        return new Rect(
                visible.x() + left,
                visible.y() + bottom,
                visible.width() - left - right,
                visible.height() - bottom - top);
    }

    private static float covered(float pixels, float scale, float available) {
        return Math.min(Math.max(0, pixels) / scale, available);
    }

    private float rounded(float scale) {
        if (!wholeNumberScale || scale < 1) {
            return scale;
        }
        return (float) (policy == ResolutionPolicy.NO_BORDER ? Math.ceil(scale) : Math.floor(scale));
    }

    /** Half a pixel of margin would put the edges of pixel art on the centres of the screen's pixels. */
    private float margin(float spare) {
        return wholeNumberScale ? (float) Math.floor(spare / 2) : spare / 2;
    }

    /** A side that fits exactly is left alone, since dividing by its own scale may round it up by a unit. */
    private boolean expands(float exactFit, float scale) {
        return policy == ResolutionPolicy.EXPAND && exactFit > scale;
    }

    private void fit(int surfaceWidth, int surfaceHeight) {
        float fitX = rounded(surfaceWidth / requested.width());
        float fitY = rounded(surfaceHeight / requested.height());
        float scaleX = switch (policy) {
            case EXACT_FIT, FIXED_WIDTH -> fitX;
            case FIXED_HEIGHT -> fitY;
            case NO_BORDER -> Math.max(fitX, fitY);
            case SHOW_ALL, EXPAND -> Math.min(fitX, fitY);
        };
        float scaleY = policy == ResolutionPolicy.EXACT_FIT ? fitY : scaleX;
        design = new Size(
                policy == ResolutionPolicy.FIXED_HEIGHT || expands(surfaceWidth / requested.width(), scaleX)
                        ? (float) Math.ceil(surfaceWidth / scaleX)
                        : requested.width(),
                policy == ResolutionPolicy.FIXED_WIDTH || expands(surfaceHeight / requested.height(), scaleY)
                        ? (float) Math.ceil(surfaceHeight / scaleY)
                        : requested.height());
        float width = design.width() * scaleX;
        float height = design.height() * scaleY;
        Rect viewport = new Rect(margin(surfaceWidth - width), margin(surfaceHeight - height), width, height);
        projection = Projection.centered(surfaceWidth, surfaceHeight, viewport, scaleX, scaleY);
        Size seen =
                policy == ResolutionPolicy.NO_BORDER ? new Size(surfaceWidth / scaleX, surfaceHeight / scaleY) : design;
        visible = new Rect(
                (design.width() - seen.width()) / 2,
                (design.height() - seen.height()) / 2,
                seen.width(),
                seen.height());
        safeArea = findSafeArea();
        stage.viewChanged();
    }
}
