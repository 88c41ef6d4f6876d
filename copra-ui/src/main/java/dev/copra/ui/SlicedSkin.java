package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Size;

/** A picture in nine pieces, of which the corners keep their size. */
final class SlicedSkin implements Skin {
    /** Row by row from the top left. */
    private final SpriteFrame[] pieces = new SpriteFrame[9];

    private final Cuts across;
    private final Cuts down;

    SlicedSkin(SpriteFrame frame) {
        Size size = frame.size();
        Insets borders = frame.insets();
        if (borders == null) {
            borders = new Insets(size.width() / 3, size.height() / 3, size.width() / 3, size.height() / 3);
        }
        across = Cuts.of(frame.sourceWidth(), borders.left(), borders.right(), frame.scale());
        down = Cuts.of(frame.sourceHeight(), borders.top(), borders.bottom(), frame.scale());
        for (int i = 0; i < pieces.length; i++) {
            pieces[i] = frame.part(across.start(i % 3), down.start(i / 3), across.length(i % 3), down.length(i / 3));
        }
    }

    @Override
    public void paint(Painter painter, float x, float y, float width, float height) {
        for (int i = 0; i < pieces.length; i++) {
            float left = across.edge(i % 3, width);
            float right = across.edge(i % 3 + 1, width);
            float top = down.edge(i / 3, height);
            float bottom = down.edge(i / 3 + 1, height);
            if (right > left && bottom > top) {
                painter.image(pieces[i], x + left, y + height - bottom, right - left, bottom - top);
            }
        }
    }

    /** The three bands in one direction, in the picture's pixels. */
    private record Cuts(int pixels, int first, int last, float scale) {
        static Cuts of(int pixels, float first, float last, float scale) {
            return new Cuts(pixels, Math.round(first * scale), Math.round(last * scale), scale);
        }

        int start(int band) {
            return band == 0 ? 0 : band == 1 ? Math.min(first, pixels - 1) : pixels - last;
        }

        int length(int band) {
            return band == 0 ? first : band == 1 ? Math.max(1, pixels - first - last) : last;
        }

        /** Returns where a band begins once all three span a length. Borders that do not fit shrink. */
        float edge(int band, float span) {
            float unit = Math.min(1 / scale, span / Math.max(1, first + last));
            return band == 0 ? 0 : band == 1 ? first * unit : band == 2 ? span - last * unit : span;
        }
    }
}
