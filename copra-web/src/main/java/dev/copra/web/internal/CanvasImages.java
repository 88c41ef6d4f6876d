package dev.copra.web.internal;

import dev.copra.platform.ImageDecoder;
import dev.copra.platform.Pixels;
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
    public Pixels decode(String path, byte[] file) throws IOException {
        if (file.length < 4 || file[0] != (byte) 0x89 || file[1] != 'P' || file[2] != 'N' || file[3] != 'G') {
            throw new IOException("it is not a PNG. Export it as PNG.");
        }
        Page.Asset asset = page.asset(path);
        Page.Picture picture = asset == null ? null : asset.getPicture();
        if (picture == null) {
            throw new IOException("the PNG is damaged, cut short, or too large for this browser. Export it again.");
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
        return Pixels.fromStraightAlpha(width, height, rgba);
    }
}
