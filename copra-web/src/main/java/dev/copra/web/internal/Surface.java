package dev.copra.web.internal;

import dev.copra.platform.internal.PlatformEvent;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Gives the canvas one pixel for each of the screen's that it covers, and relates places in the window to those pixels. */
final class Surface {
    private final Page page;
    private final HTMLCanvasElement canvas;
    private final Consumer<PlatformEvent> sink;
    private int wantedWidth;
    private int wantedHeight;
    private float density;
    private boolean stale;

    Surface(Page page, Consumer<PlatformEvent> sink) {
        this.page = page;
        this.canvas = page.getCanvas();
        this.sink = sink;
        page.onResize(this::resized);
    }

    /** Tells whether the browser has laid the canvas out yet, with room for a game. */
    boolean hasSize() {
        return wantedWidth > 0;
    }

    /** Makes the next {@link #refresh} report the size again. */
    void invalidate() {
        stale = true;
    }

    /**
     * Follows a change of size, and tells whether there was one. Resizing clears a canvas, so this belongs just before a
     * frame.
     */
    boolean refresh() {
        if (!stale) {
            return false;
        }
        stale = false;
        canvas.setWidth(wantedWidth);
        canvas.setHeight(wantedHeight);
        // A GPU may grant less than was asked, which the browser then stretches.
        int width = page.getGl().getDrawingBufferWidth();
        int height = page.getGl().getDrawingBufferHeight();
        sink.accept(new PlatformEvent.Resize(width, height, density * width / wantedWidth));
        Box safe = boxOf(page.getSafeArea());
        sink.accept(new PlatformEvent.SafeInsets(
                inset(toPixelsX(safe.getLeft()), width),
                inset(toPixelsY(safe.getTop()), height),
                inset(width - toPixelsX(safe.getRight()), width),
                inset(height - toPixelsY(safe.getBottom()), height)));
        return true;
    }

    /** Gives the canvas the pixels that a recorded screen had, and has the browser fit them into the window. */
    void imitate(PlatformEvent.Resize size) {
        canvas.setWidth(size.width());
        canvas.setHeight(size.height());
        canvas.getStyle().setProperty("object-fit", "contain");
    }

    float toPixelsX(double windowX) {
        Box box = boxOf(canvas);
        return (float) ((windowX - box.getLeft()) * page.getGl().getDrawingBufferWidth() / Math.max(1, box.getWidth()));
    }

    float toPixelsY(double windowY) {
        Box box = boxOf(canvas);
        return (float)
                ((windowY - box.getTop()) * page.getGl().getDrawingBufferHeight() / Math.max(1, box.getHeight()));
    }

    /** A canvas that is hidden or squeezed to nothing keeps its last size. */
    private void resized(int width, int height, double newDensity) {
        if (width > 0 && height > 0) {
            wantedWidth = width;
            wantedHeight = height;
            density = (float) newDensity;
            stale = true;
        }
    }

    private static int inset(float pixels, int whole) {
        return Math.max(0, Math.min(whole / 2, Math.round(pixels)));
    }

    @JSBody(params = "element", script = "return element.getBoundingClientRect();")
    private static native Box boxOf(JSObject element);

    /** A DOMRect. TeaVM's own rounds to whole CSS pixels. */
    private interface Box extends JSObject {
        @JSProperty
        double getLeft();

        @JSProperty
        double getTop();

        @JSProperty
        double getRight();

        @JSProperty
        double getBottom();

        @JSProperty
        double getWidth();

        @JSProperty
        double getHeight();
    }
}
