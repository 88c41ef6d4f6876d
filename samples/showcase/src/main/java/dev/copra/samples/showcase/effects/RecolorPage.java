package dev.copra.samples.showcase.effects;

import dev.copra.effects.ColorMatrix;
import dev.copra.effects.Recolor;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

final class RecolorPage extends Scene {
    RecolorPage() {
        show(0, "grayscale()", ColorMatrix.grayscale());
        show(1, "sepia()", ColorMatrix.sepia());
        show(2, "hue(150)", ColorMatrix.hue(150));
        show(3, "invert()", ColorMatrix.invert());
        show(4, "brightness(0.3f)", ColorMatrix.brightness(0.3f));
        show(5, "saturation, then contrast", ColorMatrix.saturation(1.6f).then(ColorMatrix.contrast(1.3f)));
    }

    private void show(int place, String caption, ColorMatrix matrix) {
        float x = 170 + place % 3 * 310;
        float y = place < 3 ? 365 : 145;
        Sprite postcard = addChild(new Sprite("postcard.png"));
        postcard.setPosition(x, y);
        postcard.setScale(0.6f);
        postcard.addComponent(new Recolor(matrix));
        addChild(Look.caption(caption, x, y - 102));
    }
}
