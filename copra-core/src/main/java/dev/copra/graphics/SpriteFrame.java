package dev.copra.graphics;

import dev.copra.math.Size;
import dev.copra.math.internal.Require;
import java.util.ArrayList;
import java.util.List;

/** A rectangle of a texture that a sprite can show. Frames are immutable, and any number of sprites may share one. */
public final class SpriteFrame {
    private final Texture texture;
    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final Size size;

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
        this.size = new Size(width, height);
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

    /** Returns the width in the texture, in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in the texture, in pixels. */
    public int height() {
        return height;
    }

    /** Returns the size that a sprite takes from this frame, in design units. */
    public Size size() {
        return size;
    }

    @Override
    public String toString() {
        return texture.name() + " " + width + "x" + height + " at (" + x + ", " + y + ")";
    }
}
