package dev.copra.web.internal;

import dev.copra.input.CursorShape;
import dev.copra.platform.internal.CursorPicture;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.Raster;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** The canvas's cursor, and the page on the full screen. */
final class WebDisplay implements Display {
    private final Page page;
    private final DoubleConsumer frameInterval;

    /** Set while a wish for the full screen waits for the player to do something that lets it be granted. */
    private boolean wishWaits;

    WebDisplay(Page page, DoubleConsumer frameInterval, Consumer<PlatformEvent> sink) {
        this.page = page;
        this.frameInterval = frameInterval;
        page.onGesture(this::askIfAllowed);
        page.listen(
                Window.current().getDocument(),
                "fullscreenchange",
                event -> sink.accept(new PlatformEvent.FullScreen(isFullScreen())));
    }

    @Override
    public void setFrameInterval(double seconds) {
        frameInterval.accept(seconds);
    }

    @Override
    public void setCursor(CursorShape shape) {
        String name = switch (shape) {
            case ARROW -> "default";
            case HAND -> "pointer";
            case TEXT -> "text";
            case CROSSHAIR -> "crosshair";
            case MOVE -> "move";
            case RESIZE_HORIZONTAL -> "ew-resize";
            case RESIZE_VERTICAL -> "ns-resize";
            case NOT_ALLOWED -> "not-allowed";
            case WAIT -> "wait";
            case HIDDEN -> "none";
        };
        setCursorStyle(name);
    }

    @Override
    public void setCursor(CursorPicture picture) {
        Raster raster = picture.raster();
        JSObject full = toCanvas(raster.rgba(), raster.width(), raster.height());
        String rest = " " + picture.hotX() + " " + picture.hotY() + ", default";
        setCursorStyle(toUrl(full, picture.width(), picture.height()) + rest);
        if (picture.scale() != 1) {
            // A browser that cannot parse this keeps the one before.
            String sharp = toUrl(full, raster.width(), raster.height());
            setCursorStyle("image-set(" + sharp + " " + picture.scale() + "x)" + rest);
        }
    }

    @Override
    public void setFullScreen(boolean wanted) {
        wishWaits = wanted && !isFullScreen();
        if (wanted) {
            askIfAllowed();
        } else if (isFullScreen()) {
            leaveFullScreen();
        }
    }

    private void askIfAllowed() {
        if (wishWaits && mayAsk()) {
            wishWaits = false;
            enterFullScreen();
        }
    }

    private void setCursorStyle(String value) {
        page.getCanvas().getStyle().setProperty("cursor", value);
    }

    @JSBody(script = "return !!document.fullscreenElement;")
    private static native boolean isFullScreen();

    /** An iPhone has no full screen, and neither has a frame that is not allowed it. */
    @JSBody(script = """
        return !!document.fullscreenEnabled && (!navigator.userActivation || navigator.userActivation.isActive);
        """)
    private static native boolean mayAsk();

    /** The whole page rather than the canvas, which would leave the safe area and the messages behind. */
    @JSBody(script = "document.documentElement.requestFullscreen({navigationUI: 'hide'}).then(null, function() {});")
    private static native void enterFullScreen();

    @JSBody(script = "document.exitFullscreen().then(null, function() {});")
    private static native void leaveFullScreen();

    @JSBody(
            params = {"rgba", "width", "height"},
            script = """
                var canvas = document.createElement('canvas');
                canvas.width = width;
                canvas.height = height;
                var image = new ImageData(width, height);
                new Int8Array(image.data.buffer).set(rgba);
                canvas.getContext('2d').putImageData(image, 0, 0);
                return canvas;
                """)
    private static native JSObject toCanvas(byte[] rgba, int width, int height);

    @JSBody(
            params = {"source", "width", "height"},
            script = """
                var canvas = document.createElement('canvas');
                canvas.width = width;
                canvas.height = height;
                canvas.getContext('2d').drawImage(source, 0, 0, width, height);
                return 'url("' + canvas.toDataURL() + '")';
                """)
    private static native String toUrl(JSObject source, int width, int height);
}
