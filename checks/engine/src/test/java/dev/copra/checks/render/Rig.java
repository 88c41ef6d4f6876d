package dev.copra.checks.render;

import dev.copra.app.Application;
import dev.copra.graphics.BlendMode;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.GradientRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.function.BiFunction;

/** A small screen of 200 by 100 units and pixels, for tests that name pixels by their place in the world. */
final class Rig {
    static final int WIDTH = 200;
    static final int HEIGHT = 100;

    private Rig() {}

    static Scene start(TestGame game) {
        game.start(Application.of("Rig", WIDTH, HEIGHT, Scene::new));
        return game.scene(Scene.class);
    }

    static ColorRect rect(Node parent, float x, float y, float width, float height, Color color) {
        ColorRect rect = parent.addChild(new ColorRect(width, height, color));
        rect.setPosition(x, y);
        return rect;
    }

    static Color at(Screenshot shot, int x, int y) {
        return shot.pixel(x, shot.height() - 1 - y);
    }

    /** Fails unless each pixel is what a function of its centre says. Null stands for any colour. */
    static void assertEveryPixel(Screenshot shot, BiFunction<Float, Float, Color> expected) {
        for (int y = 0; y < shot.height(); y++) {
            for (int x = 0; x < shot.width(); x++) {
                Color wanted = expected.apply(x + 0.5f, y + 0.5f);
                if (wanted != null && !wanted.equals(at(shot, x, y))) {
                    throw new AssertionError("(" + x + ", " + y + ") is " + at(shot, x, y) + ", not " + wanted);
                }
            }
        }
    }

    static boolean in(float x, float y, float left, float bottom, float width, float height) {
        return new Rect(left, bottom, width, height).contains(x, y);
    }

    /** Adds sprites, a label's worth of quads, a canvas and added light, all on whole pixels. */
    static Node medley(Node parent) {
        Node medley = parent.addChild(new Node());
        rect(medley, 10, 10, 60, 40, Color.RED);
        rect(medley, 40, 30, 60, 40, Color.BLUE);
        medley.addChild(new GradientRect(30, 80, Color.YELLOW, Color.GREEN)).setPosition(120, 5);
        rect(medley, 50, 20, 80, 20, new Color(0, 90, 0)).setBlendMode(BlendMode.ADD);
        medley.addChild(new Label("Fig", 24)).setPosition(170, 70);
        return medley;
    }
}
