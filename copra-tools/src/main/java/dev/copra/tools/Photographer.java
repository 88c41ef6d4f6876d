package dev.copra.tools;

import dev.copra.app.internal.Engine;
import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.graphics.internal.PngWriter;
import dev.copra.math.Color;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.Raster;
import dev.copra.scene.Node;
import dev.copra.scene.ResolutionPolicy;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/** Takes the picture of a node of any size on a clear background, a tile at a time. */
final class Photographer {
    /** The least that OpenGL 3.3 promises of a surface. */
    private static final int TILE = 1024;

    private static final int MOST_PIXELS_IN_A_BAND = 1 << 24;
    private static final long FRAME_NANOS = 1_000_000_000 / 60;

    private final Engine engine;
    private final GlRenderer renderer;
    private final Node dolly = new Node();
    private final int width;
    private final int height;
    private final int tileWidth;
    private final int tileHeight;

    Photographer(Engine engine, OffscreenContext context, GlRenderer renderer, Node subject) {
        this.engine = engine;
        this.renderer = renderer;
        width = Math.max(1, (int) Math.ceil(subject.getWidth()));
        height = Math.max(1, (int) Math.ceil(subject.getHeight()));
        // Beyond this a float no longer tells one pixel from the next.
        if (Math.max(width, height) > MOST_PIXELS_IN_A_BAND) {
            throw new ToolException("The picture would be " + width + "x" + height + " pixels, too large to draw.");
        }
        tileWidth = Math.min(TILE, width);
        tileHeight = Math.min(Math.min(TILE, height), MOST_PIXELS_IN_A_BAND / width);
        context.resize(tileWidth, tileHeight);
        engine.post(new PlatformEvent.Resize(tileWidth, tileHeight, 1));
        engine.director().view().setDesignResolution(tileWidth, tileHeight, ResolutionPolicy.EXACT_FIT);
        engine.frame(0);
        dolly.addChild(subject);
        Objects.requireNonNull(engine.director().getRunningScene()).addChild(dolly);
    }

    void letRun(float seconds) {
        for (long nanos = FRAME_NANOS; nanos <= seconds * 1e9; nanos += FRAME_NANOS) {
            engine.frame(nanos);
        }
    }

    void writePng(OutputStream file) throws IOException {
        PngWriter png = new PngWriter(file, width, height);
        for (int top = 0; top < height; top += tileHeight) {
            int rows = Math.min(tileHeight, height - top);
            byte[] band = new byte[4 * width * rows];
            for (int left = 0; left < width; left += tileWidth) {
                dolly.setPosition(-left, top + tileHeight - height);
                byte[] tile = premultipliedTile();
                int rowBytes = 4 * Math.min(tileWidth, width - left);
                for (int row = 0; row < rows; row++) {
                    System.arraycopy(tile, 4 * tileWidth * row, band, 4 * (width * row + left), rowBytes);
                }
            }
            png.writeRows(Raster.fromPremultiplied(width, rows, band).rgba());
        }
        png.finish();
    }

    /** A screen has no alpha. What a white background adds to a black one is what the subject lets through. */
    private byte[] premultipliedTile() {
        byte[] onBlack = drawOver(Color.BLACK);
        byte[] onWhite = drawOver(Color.WHITE);
        for (int pixel = 0; pixel < onBlack.length; pixel += 4) {
            int alpha = 0;
            for (int channel = pixel; channel < pixel + 3; channel++) {
                alpha = Math.max(alpha, 255 - (onWhite[channel] & 255) + (onBlack[channel] & 255));
            }
            onBlack[pixel + 3] = (byte) Math.min(255, alpha);
        }
        return onBlack;
    }

    private byte[] drawOver(Color background) {
        engine.director().setClearColor(background);
        engine.redraw();
        return renderer.readPixels().rgba();
    }
}
