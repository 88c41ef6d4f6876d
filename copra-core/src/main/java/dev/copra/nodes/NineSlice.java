package dev.copra.nodes;

import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Director;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import org.jspecify.annotations.Nullable;

/**
 * A picture that fills its content size without distorting its borders: the corners keep their size, the edges stretch
 * one way and the middle both. If the node is smaller than two opposite borders, they shrink to fit. It is anchored at
 * its centre, and starts at its frame's size.
 */
public class NineSlice extends QuadsNode {
    private final Axis across = new Axis();
    private final Axis down = new Axis();

    /** Row by row from the top left. A border of no width has no pieces. */
    private final @Nullable SpriteFrame[] pieces = new SpriteFrame[9];

    private SpriteFrame frame;

    /** Stretches a picture from the game's assets. */
    public NineSlice(String path, Insets borders) {
        this(Director.current().textures().load(path).frame(), borders);
    }

    /**
     * Stretches a frame, with borders measured from the edges of its picture as it was before packing.
     *
     * @throws IllegalArgumentException if opposite borders overlap
     */
    public NineSlice(SpriteFrame frame, Insets borders) {
        this(frame.withInsets(borders));
    }

    /** Stretches a frame with the {@linkplain SpriteFrame#insets borders} from its sheet, or else a third on each side. */
    public NineSlice(SpriteFrame frame) {
        this.frame = frame;
        cut();
        setContentSize(frame.size().width(), frame.size().height());
        setAnchorPoint(frame.anchor().x(), frame.anchor().y());
    }

    /** Shows another frame at the same content size. One without borders of its own takes over the present ones. */
    public final void setFrame(SpriteFrame newFrame) {
        invalidateQuads();
        Insets borders = frame.insets();
        frame = newFrame.insets() == null && borders != null ? newFrame.withInsets(borders) : newFrame;
        cut();
    }

    /** Returns the frame on show, with any borders that it was given here. */
    public final SpriteFrame getFrame() {
        return frame;
    }

    @Override
    protected final void buildQuads(Quads out) {
        across.stretchTo(getWidth(), frame.scale());
        down.stretchTo(getHeight(), frame.scale());
        for (int i = 0; i < pieces.length; i++) {
            SpriteFrame piece = pieces[i];
            float left = across.places[i % 3];
            float top = down.places[i / 3];
            float width = across.places[i % 3 + 1] - left;
            float height = down.places[i / 3 + 1] - top;
            if (piece != null) {
                out.add(piece, left, getHeight() - top - height, width, height);
            }
        }
    }

    private void cut() {
        float scale = frame.scale();
        Insets borders = frame.insets();
        if (borders == null) {
            across.cut(frame.sourceWidth(), frame.sourceWidth() / 3, frame.sourceWidth() / 3);
            down.cut(frame.sourceHeight(), frame.sourceHeight() / 3, frame.sourceHeight() / 3);
        } else {
            across.cut(frame.sourceWidth(), Math.round(borders.left() * scale), Math.round(borders.right() * scale));
            down.cut(frame.sourceHeight(), Math.round(borders.top() * scale), Math.round(borders.bottom() * scale));
        }
        for (int i = 0; i < pieces.length; i++) {
            int width = across.lengths[i % 3];
            int height = down.lengths[i / 3];
            boolean empty = width == 0 || height == 0;
            pieces[i] = empty ? null : frame.part(across.starts[i % 3], down.starts[i / 3], width, height);
        }
    }

    /** The three bands in one direction: their pixels in the picture, and their edges in the node. */
    private static final class Axis {
        final int[] starts = new int[3];
        final int[] lengths = new int[3];
        final float[] places = new float[4];

        void cut(int pixels, int first, int last) {
            lengths[0] = first;
            lengths[2] = last;
            starts[2] = pixels - last;
            // Where the borders meet, the pixel at the join is stretched, so that no hole opens.
            starts[1] = Math.min(first, pixels - 1);
            lengths[1] = Math.max(1, pixels - first - last);
        }

        void stretchTo(float length, float pixelsPerUnit) {
            int borders = lengths[0] + lengths[2];
            float unitsPerPixel = Math.min(1 / pixelsPerUnit, length / Math.max(1, borders));
            places[1] = lengths[0] * unitsPerPixel;
            places[2] = Math.max(places[1], length - lengths[2] * unitsPerPixel);
            places[3] = length;
        }
    }
}
