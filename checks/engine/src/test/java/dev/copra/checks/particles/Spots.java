package dev.copra.checks.particles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Vec2;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;

/** Finds where something was drawn on a black screen of one pixel to a unit. */
final class Spots {
    private Spots() {}

    /** Returns the middle of all that is lit, in the world. */
    static Vec2 middle(TestGame game) {
        Screenshot shot = game.screenshot();
        double light = 0;
        double sumX = 0;
        double sumY = 0;
        for (int y = 0; y < shot.height(); y++) {
            for (int x = 0; x < shot.width(); x++) {
                int red = shot.pixel(x, y).red();
                light += red;
                sumX += red * (x + 0.5);
                sumY += red * (shot.height() - y - 0.5);
            }
        }
        assertThat(light).as("the light on screen").isPositive();
        return new Vec2((float) (sumX / light), (float) (sumY / light));
    }

    static void assertAt(TestGame game, double x, double y) {
        Vec2 middle = middle(game);
        assertThat(middle.distanceTo(new Vec2((float) x, (float) y)))
                .as("%s from (%s, %s)", middle, x, y)
                .isLessThan(1);
    }
}
