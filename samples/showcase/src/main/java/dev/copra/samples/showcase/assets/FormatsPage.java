package dev.copra.samples.showcase.assets;

import dev.copra.graphics.Texture;
import dev.copra.nodes.ColorRect;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** One picture, saved in many ways. */
final class FormatsPage extends Scene {
    private static final int COLUMNS = 5;

    private final Texture fromMemory;
    private int shown;

    FormatsPage() {
        show("PNG", new Sprite("coconut.png"));
        show("PNG, 24 colours", new Sprite("formats/palette.png"));
        show("JPEG, progressive", new Sprite("formats/progressive.jpg"));
        show("JPEG, CMYK", new Sprite("formats/cmyk.jpg"));
        show("JPEG, grey", new Sprite("formats/grey.jpg"));
        show("WebP, lossy", new Sprite("formats/lossy.webp"));
        show("WebP, lossless", new Sprite("formats/lossless.webp"));
        show("TIFF", new Sprite("formats/lzw.tiff"));
        show("PVR in gzip", new Sprite("formats/rgba8888.pvr.gz"));

        // The bytes might as well have come from a save, or from inside another file.
        Director director = Director.current();
        fromMemory = director.textures().decode("a coconut", director.assets().bytes("coconut.png"));
        show("From bytes", new Sprite(fromMemory));
    }

    @Override
    protected void onCleanup() {
        fromMemory.close();
    }

    private void show(String caption, Sprite picture) {
        float x = 104 + 188 * (shown % COLUMNS);
        float y = shown < COLUMNS ? 370 : 142;
        shown++;
        ColorRect card = addChild(new ColorRect(168, 168, Look.PANEL));
        card.setPosition(x - 84, y - 84);
        addChild(picture).setPosition(x, y);
        addChild(Look.caption(caption, x, y - 104));
    }
}
