package dev.copra.graphics;

import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A picture kept in a rectangle of a texture. A packer may have turned the picture to make it fit, and trimmed its clear
 * margins; everything that draws a frame undoes both, so it looks and measures like the picture that was packed.
 *
 * <p>Frames are immutable, and any number of sprites may share one.
 */
public final class SpriteFrame {
    /** The quarter turn that a picture was given on its way into the texture. */
    public enum Rotation {
        NONE,
        /** As in plist and JSON sheets. */
        CLOCKWISE,
        /** As in libGDX atlases. */
        COUNTERCLOCKWISE
    }

    private static final Vec2 CENTER = new Vec2(0.5f, 0.5f);

    private final Texture texture;

    // These change only in a fresh copy, before it is handed out.
    private int x;
    private int y;
    private int width;
    private int height;
    private Rotation rotation = Rotation.NONE;
    private float trimLeft;
    private float trimTop;
    private int sourceWidth;
    private int sourceHeight;
    private float scale;
    private Size size;
    private Vec2 anchor = CENTER;
    private @Nullable Insets insets;

    /**
     * Cuts a frame out of a texture. Coordinates are pixels from the top-left corner, as picture editors show them.
     *
     * @throws IllegalArgumentException if the rectangle is empty or reaches outside the texture
     */
    public SpriteFrame(Texture texture, int x, int y, int width, int height) {
        if (x < 0 || y < 0 || width < 1 || height < 1 || width > texture.width() - x || height > texture.height() - y) {
            throw new IllegalArgumentException("A frame of " + width + "x" + height + " at (" + x + ", " + y
                    + ") does not fit in \"" + texture.name() + "\", which is " + texture.width() + "x"
                    + texture.height() + ".");
        }
        this.texture = texture;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        sourceWidth = width;
        sourceHeight = height;
        scale = texture.scale();
        size = new Size(width / scale, height / scale);
    }

    private SpriteFrame(SpriteFrame original) {
        texture = original.texture;
        x = original.x;
        y = original.y;
        width = original.width;
        height = original.height;
        rotation = original.rotation;
        trimLeft = original.trimLeft;
        trimTop = original.trimTop;
        sourceWidth = original.sourceWidth;
        sourceHeight = original.sourceHeight;
        scale = original.scale;
        size = original.size;
        anchor = original.anchor;
        insets = original.insets;
    }

    /** Cuts a texture into equal cells, and returns them row by row from the top left. */
    public static List<SpriteFrame> grid(Texture texture, int columns, int rows) {
        int width = texture.width() / Require.atLeast(1, columns, "columns");
        int height = texture.height() / Require.atLeast(1, rows, "rows");
        List<SpriteFrame> cells = new ArrayList<>();
        for (int cell = 0; cell < columns * rows; cell++) {
            cells.add(new SpriteFrame(texture, cell % columns * width, cell / columns * height, width, height));
        }
        return List.copyOf(cells);
    }

    /** Returns a frame for the same rectangle that takes its picture to lie turned. A trim keeps its margins. */
    public SpriteFrame withRotation(Rotation packedAs) {
        var copy = new SpriteFrame(this);
        copy.rotation = Objects.requireNonNull(packedAs, "packedAs");
        return copy.measured(
                sourceWidth - trimmedWidth() + copy.trimmedWidth(),
                sourceHeight - trimmedHeight() + copy.trimmedHeight());
    }

    /**
     * Returns a frame whose pixels lie within a larger, otherwise clear picture. All four values are pixels of that
     * picture standing upright, so give a rotation first.
     */
    public SpriteFrame withTrim(float left, float top, int sourceWidth, int sourceHeight) {
        Require.finite(left, top, "trim");
        var copy = new SpriteFrame(this);
        copy.trimLeft = left;
        copy.trimTop = top;
        return copy.measured(
                Require.atLeast(1, sourceWidth, "sourceWidth"), Require.atLeast(1, sourceHeight, "sourceHeight"));
    }

    /** Returns a frame with this many pixels to a design unit, in place of its texture's scale. */
    public SpriteFrame withScale(float pixelsPerUnit) {
        var copy = new SpriteFrame(this);
        copy.scale = Require.positive(pixelsPerUnit, "scale");
        return copy.measured(sourceWidth, sourceHeight);
    }

    /** Returns a frame with another {@linkplain #anchor anchor point}. */
    public SpriteFrame withAnchor(float fractionX, float fractionY) {
        Require.finite(fractionX, fractionY, "anchor point");
        var copy = new SpriteFrame(this);
        copy.anchor = new Vec2(fractionX, fractionY);
        return copy;
    }

    /**
     * Returns a frame with {@linkplain #insets borders}, in design units.
     *
     * @throws IllegalArgumentException if opposite borders overlap
     */
    public SpriteFrame withInsets(Insets borders) {
        if (Math.round(borders.left() * scale) + (long) Math.round(borders.right() * scale) > sourceWidth
                || Math.round(borders.top() * scale) + (long) Math.round(borders.bottom() * scale) > sourceHeight) {
            throw new IllegalArgumentException("The borders " + borders + " overlap in a picture of " + size.width()
                    + "x" + size.height() + ". Make them narrower.");
        }
        var copy = new SpriteFrame(this);
        copy.insets = borders;
        return copy;
    }

    /**
     * Returns a part of the picture, given in pixels from its top-left corner as it was before packing. A part that lies
     * wholly in a trimmed margin draws nothing.
     *
     * @throws IllegalArgumentException if the part is empty or reaches outside the picture
     */
    public SpriteFrame part(int left, int top, int partWidth, int partHeight) {
        if (left < 0
                || top < 0
                || partWidth < 1
                || partHeight < 1
                || partWidth > sourceWidth - left
                || partHeight > sourceHeight - top) {
            throw new IllegalArgumentException("A part of " + partWidth + "x" + partHeight + " at (" + left + ", " + top
                    + ") does not fit in a picture of " + sourceWidth + "x" + sourceHeight + ".");
        }
        // The part's edges among the pixels that were kept, still upright.
        int fromX = clamp(left - trimLeft, trimmedWidth());
        int untilX = clamp(left + partWidth - trimLeft, trimmedWidth());
        int fromY = clamp(top - trimTop, trimmedHeight());
        int untilY = clamp(top + partHeight - trimTop, trimmedHeight());

        var part = new SpriteFrame(this);
        switch (rotation) {
            case NONE -> part.narrow(fromX, fromY, untilX, untilY);
            case CLOCKWISE -> part.narrow(width - untilY, fromX, width - fromY, untilX);
            case COUNTERCLOCKWISE -> part.narrow(fromY, height - untilX, untilY, height - fromX);
        }
        part.trimLeft = Math.round(trimLeft + fromX - left);
        part.trimTop = Math.round(trimTop + fromY - top);
        part.anchor = CENTER;
        part.insets = null;
        return part.measured(partWidth, partHeight);
    }

    public Texture texture() {
        return texture;
    }

    /** Returns the left edge in the texture, in pixels. */
    public int x() {
        return x;
    }

    /** Returns the top edge in the texture, in pixels. */
    public int y() {
        return y;
    }

    /** Returns the width in the texture, in pixels. For a turned picture that is its height. */
    public int width() {
        return width;
    }

    /** Returns the height in the texture, in pixels. */
    public int height() {
        return height;
    }

    public Rotation rotation() {
        return rotation;
    }

    /** Returns how many clear pixels were trimmed from the picture's left. Some packers write halves. */
    public float trimLeft() {
        return trimLeft;
    }

    /** Returns how many clear pixels were trimmed from the picture's top. */
    public float trimTop() {
        return trimTop;
    }

    /** Returns the picture's width before it was packed, in pixels. */
    public int sourceWidth() {
        return sourceWidth;
    }

    /** Returns the picture's height before it was packed, in pixels. */
    public int sourceHeight() {
        return sourceHeight;
    }

    /** Returns how many pixels make a design unit. */
    public float scale() {
        return scale;
    }

    /** Returns the size that a sprite takes from this frame, in design units: upright, and with any trimmed margins. */
    public Size size() {
        return size;
    }

    /** Returns the anchor point that a sprite takes from this frame until it is given one: the centre by default. */
    public Vec2 anchor() {
        return anchor;
    }

    /** Returns the borders that keep their size in a nine-slice sprite, or null if none were given. */
    public @Nullable Insets insets() {
        return insets;
    }

    @Override
    public String toString() {
        return texture.name() + " " + width + "x" + height + " at (" + x + ", " + y + ")";
    }

    private int trimmedWidth() {
        return rotation == Rotation.NONE ? width : height;
    }

    private int trimmedHeight() {
        return rotation == Rotation.NONE ? height : width;
    }

    private SpriteFrame measured(int pixelsAcross, int pixelsDown) {
        sourceWidth = Math.max(1, pixelsAcross);
        sourceHeight = Math.max(1, pixelsDown);
        size = new Size(sourceWidth / scale, sourceHeight / scale);
        return this;
    }

    private void narrow(int left, int top, int right, int bottom) {
        x += left;
        y += top;
        width = right - left;
        height = bottom - top;
    }

    private static int clamp(float pixel, int most) {
        // Halves round the opposite way to a part's trim, so that its pixels stay inside it.
        return Math.max(0, Math.min(most, -Math.round(-pixel)));
    }
}
