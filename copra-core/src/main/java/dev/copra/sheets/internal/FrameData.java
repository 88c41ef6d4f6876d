package dev.copra.sheets.internal;

import dev.copra.assets.AssetException;
import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.SpriteFrame.Rotation;
import dev.copra.graphics.Texture;
import dev.copra.math.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One frame as its file describes it. Lengths are pixels with y down, and sizes are of the picture standing upright. */
public final class FrameData {
    /** Far more than any texture, and little enough that no sum of lengths overflows. */
    private static final int LARGEST = 1 << 20;

    public String name;
    public List<String> aliases = List.of();
    public PageData page;
    public int x;
    public int y;
    public int width;
    public int height;
    public Rotation rotation = Rotation.NONE;
    public float trimLeft;
    public float trimTop;
    public int sourceWidth;
    public int sourceHeight;

    /** The corners of a polygon's triangles on the page, six numbers to each, or null for a rectangle. */
    public float @Nullable [] triangles;

    /** How long the frame is shown, or 0 if the file does not say. */
    public float seconds;

    /** With y up, as a node has it. */
    @Nullable
    Vec2 anchor;

    @Nullable
    Insets borders;

    private final int line;

    FrameData(String name, PageData page, int line) {
        this.name = name;
        this.page = page;
        this.line = line;
    }

    int widthOnPage() {
        return rotation == Rotation.NONE ? width : height;
    }

    int heightOnPage() {
        return rotation == Rotation.NONE ? height : width;
    }

    float secondsOrDefault() {
        return seconds > 0 ? seconds : AnimationData.DEFAULT_SECONDS;
    }

    void moveTo(PageData newPage, int newX, int newY) {
        page = newPage;
        x = newX;
        y = newY;
    }

    /** Fills in a source size that the file left out, and rejects lengths that no picture has. */
    FrameData completed() {
        int bits = x | y | width | height | sourceWidth | sourceHeight;
        if (bits < 0 || bits >= LARGEST) {
            throw error("has a position or a size that is negative or far too large. Export the sheet again.");
        }
        sourceWidth = sourceWidth > 0 ? sourceWidth : width;
        sourceHeight = sourceHeight > 0 ? sourceHeight : height;
        return this;
    }

    void setPolygon(float[] points, float[] indices) {
        if (points.length % 2 != 0 || indices.length % 3 != 0) {
            throw error("has a polygon with an incomplete point or triangle. Export the sheet again.");
        }
        float[] corners = new float[indices.length * 2];
        for (int i = 0; i < indices.length; i++) {
            int index = (int) indices[i];
            if (index < 0 || index >= points.length / 2) {
                throw error("has a triangle with point " + index + ", but only " + points.length / 2 + " points.");
            }
            corners[2 * i] = points[2 * index];
            corners[2 * i + 1] = points[2 * index + 1];
        }
        triangles = corners.length == 0 ? null : corners;
    }

    private void requireWithin(int pageWidth, int pageHeight) {
        if (x + widthOnPage() > pageWidth || y + heightOnPage() > pageHeight) {
            throw error("takes " + widthOnPage() + "x" + heightOnPage() + " pixels at (" + x + ", " + y + "), but \""
                    + page.picture + "\" is only " + pageWidth + "x" + pageHeight
                    + ". Export the sheet and its picture together.");
        }
    }

    SpriteFrame cutFrom(Texture texture) {
        SpriteFrame frame = width == 0 || height == 0 ? blank(texture) : pixelsIn(texture);
        if (anchor != null) {
            frame = frame.withAnchor(anchor.x(), anchor.y());
        }
        try {
            return borders == null ? frame : withBorders(frame, borders);
        } catch (IllegalArgumentException overlap) {
            throw error("has nine-slice borders that overlap. Make them narrower.");
        }
    }

    /** Gives a frame borders that are measured in its pixels. */
    static SpriteFrame withBorders(SpriteFrame frame, Insets pixels) {
        float scale = frame.scale();
        return frame.withInsets(new Insets(
                pixels.left() / scale, pixels.top() / scale, pixels.right() / scale, pixels.bottom() / scale));
    }

    /** Returns borders, taking any that a tool left negative to be absent. */
    static Insets borders(float left, float top, float right, float bottom) {
        return new Insets(Math.max(0, left), Math.max(0, top), Math.max(0, right), Math.max(0, bottom));
    }

    AssetException error(String predicate) {
        String cause = "the frame \"" + name + "\" " + predicate;
        return line > 0 ? page.file.error(line, cause) : page.file.error(cause);
    }

    private SpriteFrame pixelsIn(Texture texture) {
        requireWithin(texture.width(), texture.height());
        boolean trimmed = trimLeft != 0 || trimTop != 0 || sourceWidth != width || sourceHeight != height;
        if (!trimmed && rotation == Rotation.NONE) {
            return new SpriteFrame(texture, x, y, width, height);
        }
        // One chain without branches lets a compiler leave out the copies along the way.
        return new SpriteFrame(texture, x, y, widthOnPage(), heightOnPage())
                .withRotation(rotation)
                .withTrim(trimLeft, trimTop, sourceWidth, sourceHeight);
    }

    /** A picture that was trimmed to nothing is all margin: the part of a frame whose pixels lie beyond it. */
    private SpriteFrame blank(Texture texture) {
        int across = Math.max(1, sourceWidth);
        int down = Math.max(1, sourceHeight);
        return texture.frame().withTrim(across, down, across, down).part(0, 0, across, down);
    }
}
