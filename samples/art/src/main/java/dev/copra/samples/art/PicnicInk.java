package dev.copra.samples.art;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;

/** The line that the counting game's pictures are drawn with. */
final class PicnicInk {
    static final Color LINE = Paints.rgb(0x5A3A3A);

    private PicnicInk() {}

    /** Fills a shape over the soft brown outline that everything a child can touch has. */
    static void outlined(Picture p, Shape shape, Paint paint) {
        p.stroke(shape, 8, LINE);
        p.fill(shape, paint);
    }
}
