package dev.copra.checks.tiled;

import dev.copra.app.Application;
import dev.copra.math.Color;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.tiled.TileMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A small game, and ways to give it maps that a test writes. */
@CopraTest
abstract class MapTestBase {
    static final int VIEW = 64;

    /** Tiles 1 to 4 are 8 pixels square, and of these colours. */
    static final String COLORS = """
            <tileset firstgid="1" name="colors" tilewidth="8" tileheight="8"><image source="colors.png"/></tileset>""";

    static final Color[] COLOR_OF_TILE = {Color.BLACK, Color.RED, Color.GREEN, Color.BLUE, Color.YELLOW};

    @TempDir
    Path folder;

    TestGame game;
    Scene scene;

    private int written;

    @BeforeEach
    void start(TestGame testGame) throws IOException {
        game = testGame.useAssets(folder);
        writePicture("colors.png", 32, 8, (x, y) -> COLOR_OF_TILE[1 + x / 8]);
        restart(VIEW, VIEW);
    }

    void restart(int width, int height) {
        game.start(Application.of("Maps", width, height, Scene::new));
        scene = game.scene(Scene.class);
    }

    /** Shows an orthogonal map of 8-pixel cells. */
    TileMap show(int columns, int rows, String content) {
        return show("width='" + columns + "' height='" + rows + "' tilewidth='8' tileheight='8'", content);
    }

    TileMap show(String attributes, String content) {
        return showFile(write("map" + written++ + ".tmx", "<map " + attributes + ">\n" + content + "\n</map>"));
    }

    TileMap showFile(String path) {
        TileMap map = scene.addChild(new TileMap(path));
        map.setSmooth(false);
        return map;
    }

    static String layer(String name, String attributes, String csv) {
        return String.format(
                Locale.ROOT, "<layer name='%s' %s><data encoding='csv'>%s</data></layer>", name, attributes, csv);
    }

    /** Returns the colour on screen at a point with y up. */
    Color colorAt(int x, int y) {
        var shot = game.screenshot();
        return shot.pixel(x, shot.height() - 1 - y);
    }

    String write(String name, String text) {
        try {
            Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return name;
    }

    void writePicture(String name, int width, int height, Design design) throws IOException {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            Color color = design.at(i % width, i / width);
            image.setRGB(i % width, i / width, color.red() << 16 | color.green() << 8 | color.blue());
        }
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    interface Design {
        Color at(int x, int y);
    }
}
