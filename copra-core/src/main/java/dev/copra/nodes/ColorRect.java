package dev.copra.nodes;

import dev.copra.math.Color;
import dev.copra.scene.Director;
import dev.copra.scene.Sprite;

/** A rectangle of one colour, anchored at its bottom-left corner. Change it through its colour, opacity and size. */
public class ColorRect extends Sprite {
    /** Makes a rectangle whose opacity is the colour's alpha. */
    public ColorRect(float width, float height, Color color) {
        super(Director.current().textures().white());
        setAnchorPoint(0, 0);
        setContentSize(width, height);
        setColor(color);
        setOpacity(color.alpha());
    }
}
