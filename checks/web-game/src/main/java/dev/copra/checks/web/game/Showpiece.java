package dev.copra.checks.web.game;

import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.GradientRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.Node;

/** What the flyer does not draw: meshes, plain and outlined text, and more quads than one upload holds. It fills 400 by 300. */
public final class Showpiece extends Node {
    public Showpiece() {
        addChild(new GradientRect(400, 300, Color.rgb(0x2A7FC9), Color.rgb(0xF2C57C)));
        for (int i = 0; i < 200 * 100; i++) {
            int column = i % 200;
            int row = i / 200;
            addChild(new ColorRect(1, 1, Color.rgb(i * 0x9E3779 & 0xFFFFFF))).setPosition(2 * column, row);
        }
        addChild(new Label("AVATAR, fine Wavy офис 123", 24)).setPosition(200, 250);
        var title = addChild(new Label("Game over", Director.current().fonts().defaultBold(), 48));
        title.setOutline(3, Color.BLACK);
        title.setPosition(200, 170);
    }
}
