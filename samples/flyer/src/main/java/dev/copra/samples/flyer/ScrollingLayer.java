package dev.copra.samples.flyer;

import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** A picture repeated across the screen, which slides left without end. */
final class ScrollingLayer extends Node {
    private final String picture;
    private final float parallax;
    private final float drift;
    private final float tileWidth;
    private int tiles;

    /**
     * Makes a layer with its bottom edge at {@code y}.
     *
     * @param parallax how much of the bird's progress it shows: little for what is far away
     * @param drift its own speed, from wind or current
     */
    ScrollingLayer(String picture, float y, float parallax, float drift) {
        this.picture = picture;
        this.parallax = parallax;
        this.drift = drift;
        this.tileWidth =
                Director.current().textures().load(picture).frame().size().width();
        setY(y);
    }

    /** Adds tiles until the screen is covered, even when the layer has slid by a whole tile. */
    void cover(float screenWidth) {
        for (; tiles * tileWidth < screenWidth + tileWidth; tiles++) {
            Sprite tile = addChild(new Sprite(picture));
            tile.setAnchorPoint(0, 0);
            tile.setX(tiles * tileWidth);
        }
    }

    void scroll(float flown, float dt) {
        setX((getX() - flown * parallax - drift * dt) % tileWidth);
    }
}
