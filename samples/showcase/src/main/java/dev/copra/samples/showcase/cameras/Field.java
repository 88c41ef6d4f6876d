package dev.copra.samples.showcase.cameras;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** A level several screens large, whose hero walks to where the player taps. */
final class Field extends Node {
    static final Rect BOUNDS = new Rect(0, 0, 2400, 1440);

    final Sprite hero = new Sprite("coconut.png");

    Field() {
        setContentSize(BOUNDS.width(), BOUNDS.height());
        for (int row = 0; row < 12; row++) {
            for (int column = 0; column < 20; column++) {
                Color color = (row + column) % 2 == 0 ? Look.PANEL : Look.LINE;
                addChild(new ColorRect(120, 120, color)).setPosition(120 * column, 120 * row);
                if ((3 * column + 5 * row) % 7 == 0) {
                    addChild(new Sprite("crate.png")).setPosition(120 * column + 60, 120 * row + 60);
                }
            }
        }
        addChild(hero, 1).setPosition(1200, 720);
        hero.setScale(0.6f);

        // The touch arrives in the field's own coordinates, whichever camera it came through.
        onTap(touch -> {
            hero.stopAllActions();
            hero.runAction(moveTo(0.8f, touch.x(), touch.y()).ease(Ease.SINE_IN_OUT));
        });
    }
}
