package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import java.util.List;

/** A shape made of a bitmap font's ready pictures: one for a letter, and one more for each of its marks. */
final class BitmapShape extends Shape {
    final List<Part> parts;

    BitmapShape(Typeface typeface, float advance, int kernedAs, List<Part> parts) {
        super(typeface, advance, kernedAs);
        this.parts = parts;
    }

    /** A picture, with its bottom-left corner measured from the pen on the baseline. Lengths are ems. */
    record Part(SpriteFrame frame, float x, float y, float width, float height) {}
}
