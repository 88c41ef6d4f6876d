package dev.copra.checks.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.testkit.Screenshot;
import dev.copra.tiled.TileMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each {@code .tiled.png} is what Tiled 1.8's {@code tmxrasterizer --no-smoothing} drew of the map, put on black. */
class SameAsTiledTest extends MapTestBase {
    private static final int ROUNDING = 3;

    /** It has external, mixed and collected tilesets, a colour key, flips, tints, groups, objects and a newer version. */
    @ParameterizedTest
    @ValueSource(strings = {"maps/today.tmx", "maps/today.tmj"})
    void whatTiledSavesToday(String path) throws IOException {
        BufferedImage expected = pictureOf("today");
        restart(expected.getWidth(), expected.getHeight());
        TileMap map = showFile(path);

        assertThat(differingPixels(expected, 0, 0)).isZero();
        assertThat(map.getBackgroundColor()).isEqualTo(new Color(0x10, 0x20, 0x30, 0x80));
        game.loseContext();
        assertThat(differingPixels(expected, 0, 0)).isZero();
    }

    /** The tiles are over twice the size of a cell, offset and flipped, so a wrong order or an early cull shows. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "right-down",
                "right-up",
                "left-down",
                "left-up",
                "isometric",
                "staggered-x-odd",
                "staggered-x-even",
                "staggered-y-odd",
                "staggered-y-even",
                "hexagonal-x-even",
                "hexagonal-y-odd"
            })
    void largeTilesOverlapInOrderAndNeverVanishAtTheEdge(String name) throws IOException {
        BufferedImage expected = pictureOf("grids/" + name);
        String path = "maps/grids/" + name + ".tmx";
        TileMap scrolled = showFile(path);
        assertThat(scrolled.getContentSize()).isEqualTo(new Size(expected.getWidth(), expected.getHeight()));

        int steps = 30;
        for (int step = 0; step <= 2 * steps; step++) {
            // Along one diagonal and back along the other.
            int x = (expected.getWidth() - VIEW) * (steps - Math.abs(step - steps)) / steps;
            int y = (expected.getHeight() - VIEW) * (step <= steps ? step : step - steps) / steps;
            // A map that has scrolled keeps more than it needs, so every other view is of a new one.
            TileMap shown = step % 2 == 0 ? scrolled : showFile(path);
            scrolled.setVisible(shown == scrolled);
            shown.setPosition(-x, -y);

            assertThat(differingPixels(expected, x, y)).as("at %d, %d", x, y).isZero();
            if (shown != scrolled) {
                shown.removeFromParent();
            }
        }
    }

    @Test
    void hexagonalTilesTurnInSixths() throws IOException {
        BufferedImage expected = pictureOf("grids/hexagonal-turns");
        restart(expected.getWidth(), expected.getHeight());
        showFile("maps/grids/hexagonal-turns.tmx");

        // Slanted edges round differently. One tile turned wrongly would spoil over 100 pixels.
        assertThat(differingPixels(expected, 0, 0)).isLessThan(40);
    }

    private BufferedImage pictureOf(String name) throws IOException {
        return ImageIO.read(getClass().getResource("/assets/maps/" + name + ".tiled.png"));
    }

    /** Compares the screen with the part of a picture whose bottom-left corner is given with y up. */
    private int differingPixels(BufferedImage expected, int left, int bottom) {
        Screenshot shot = game.screenshot();
        int top = expected.getHeight() - bottom - shot.height();
        int differing = 0;
        for (int y = 0; y < shot.height(); y++) {
            for (int x = 0; x < shot.width(); x++) {
                Color want = Color.rgb(expected.getRGB(left + x, top + y) & 0xFFFFFF);
                Color got = shot.pixel(x, y);
                boolean same = Math.abs(want.red() - got.red()) <= ROUNDING
                        && Math.abs(want.green() - got.green()) <= ROUNDING
                        && Math.abs(want.blue() - got.blue()) <= ROUNDING;
                differing += same ? 0 : 1;
            }
        }
        return differing;
    }
}
