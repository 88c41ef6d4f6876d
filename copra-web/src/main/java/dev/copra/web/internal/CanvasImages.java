package dev.copra.web.internal;

import dev.copra.platform.internal.ImageDecoder;
import dev.copra.platform.internal.Raster;
import java.io.IOException;

/** Reads the pixels of pictures that the browser decoded while it fetched them. */
public final class CanvasImages implements ImageDecoder {
    /** Safari refuses a large canvas, so a large picture is read in strips of at most this many pixels. */
    private static final int PIXELS_PER_STRIP = 1 << 20;

    private final Page page;
    private final Scratch scratch = new Scratch();

    public CanvasImages(Page page) {
        this.page = page;
    }

    @Override
    public Raster decode(String path, byte[] file) throws IOException {
        Page.Asset asset = page.asset(path);
        Page.Picture picture = asset == null ? null : asset.getPicture();
        if (picture == null) {
            throw new IOException("its compressed pixels are damaged, or too many for this browser. Export it again.");
        }
        int width = picture.getWidth();
        int height = picture.getHeight();
        int rowsPerStrip = Math.max(1, PIXELS_PER_STRIP / width);
        byte[] rgba = new byte[4 * width * height];
        for (int top = 0; top < height; top += rowsPerStrip) {
            int rows = Math.min(rowsPerStrip, height - top);
            scratch.prepare(width, rows);
            scratch.context().drawImage(picture, 0, -top);
            System.arraycopy(scratch.read(width, rows), 0, rgba, 4 * width * top, 4 * width * rows);
        }
        return new Raster(width, height, rgba);
    }
}
