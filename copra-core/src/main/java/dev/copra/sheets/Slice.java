package dev.copra.sheets;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Rect;

/**
 * A rectangle that was marked in Aseprite, such as a panel or a hit box.
 *
 * @param frame what is inside it, with the slice's nine-slice borders and its pivot as the anchor point
 * @param bounds where it is in the space of a sprite that shows the whole frame: design units, with y up
 * @param userData the text in the slice's properties, or an empty string
 */
public record Slice(SpriteFrame frame, Rect bounds, String userData) {}
