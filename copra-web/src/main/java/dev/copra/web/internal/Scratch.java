package dev.copra.web.internal;

import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int8Array;

/** A canvas off the page, on which the browser draws pictures and glyphs for the engine to read back. */
final class Scratch {
    private final CanvasRenderingContext2D context = newContext();

    CanvasRenderingContext2D context() {
        return context;
    }

    /** Clears an area of this size. If the canvas must grow for it, the context's settings are lost. */
    void prepare(int width, int height) {
        HTMLCanvasElement canvas = context.getCanvas();
        if (width > canvas.getWidth() || height > canvas.getHeight()) {
            canvas.setWidth(width);
            canvas.setHeight(height);
        }
        context.clearRect(0, 0, width, height);
    }

    /** Returns RGBA bytes with straight alpha, the top row first. */
    byte[] read(int width, int height) {
        return new Int8Array(context.getImageData(0, 0, width, height).getData().getBuffer()).copyToJavaArray();
    }

    @JSBody(script = "return document.createElement('canvas').getContext('2d', {willReadFrequently: true});")
    private static native CanvasRenderingContext2D newContext();
}
