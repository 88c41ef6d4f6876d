package dev.copra.samples.showcase.text;

import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.text.Font;
import dev.copra.text.Fonts;

final class BitmapFontsPage extends Scene {
    private final StringBuilder digits = new StringBuilder();
    private int score = 1200;

    BitmapFontsPage() {
        Fonts fonts = getDirector().fonts();
        Font poster = fonts.load("text/poster.fnt");
        addChild(new Label("LAVA LEVEL 7", poster)).setPosition(480, 400);

        Label small = addChild(new Label("EVERY TUNA LOVES A FUNNY OTTER", poster, 28));
        small.setMaxLineWidth(330);
        small.setTextColor(Look.LEAF);
        small.setPosition(250, 210);
        addChild(Look.caption("Scaled, wrapped and tinted", 250, 90));

        Font counter = fonts.characterMap(
                getDirector().textures().load("text/digits.png").frame(), 48, 64, '0');
        Label total = addChild(new Label("0", counter));
        total.setLetterSpacing(-8);
        total.setPosition(710, 210);
        addChild(Look.caption("A character map", 710, 90));
        schedule(0.05f, dt -> {
            digits.setLength(0);
            score += 7;
            total.setText(digits.append(score));
        });
    }
}
