package dev.copra.checks.sheets;

import dev.copra.app.Application;
import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** A small game with a folder of assets. Pictures are written as letters, a shade of green each, with dots for clear. */
final class Workbench {
    static final int VIEW = 64;

    private static final int SHADE = 9;

    private final TestGame game;
    private final Path folder;

    Workbench(TestGame game, Path folder) {
        this.game = game;
        this.folder = folder;
        game.useAssets(folder).start(Application.of("Sheets", VIEW, VIEW, Scene::new));
    }

    void picture(String path, String... rows) throws IOException {
        var image = new BufferedImage(rows[0].length(), rows.length, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char letter = rows[y].charAt(x);
                image.setRGB(x, y, letter == '.' ? 0 : 0xFF000000 | (letter - 'a' + 1) * SHADE << 8);
            }
        }
        ImageIO.write(image, "png", place(path).toFile());
    }

    void write(String path, byte[] content) throws IOException {
        Files.write(place(path), content);
    }

    void write(String path, String text) throws IOException {
        write(path, text.getBytes(StandardCharsets.UTF_8));
    }

    SpriteSheet load(String path, String text) throws IOException {
        write(path, text);
        return SpriteSheet.load(path);
    }

    /** Returns what a sprite of this frame shows within its bounds. */
    List<String> letters(SpriteFrame frame) {
        frame.texture().setSmooth(false);
        var sprite = new Sprite(frame);
        sprite.setScale(frame.scale());
        return letters(sprite, frame.sourceWidth(), frame.sourceHeight());
    }

    List<String> letters(Node node, int width, int height) {
        node.setAnchorPoint(0, 1);
        node.setPosition(0, VIEW);
        Screenshot shot = show(node);
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            var row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                int green = shot.pixel(x, y).green();
                row.append(green == 0 ? '.' : green % SHADE == 0 ? (char) ('a' + green / SHADE - 1) : '?');
            }
            rows.add(row.toString());
        }
        return rows;
    }

    Screenshot show(Node node) {
        game.scene(Scene.class).addChild(node);
        Screenshot shot = game.screenshot();
        node.removeFromParent();
        return shot;
    }

    /** Writes a property list from a shorthand: {@code [key]} for a key, and {@code 'text'} for a string. */
    static String plist(String body) {
        String xml = body.replaceAll("\\[([^]]*)]", "<key>$1</key>").replaceAll("'([^']*)'", "<string>$1</string>");
        return "<?xml version=\"1.0\"?>\n<plist><dict>" + xml + "</dict></plist>";
    }

    /** Writes JSON in which {@code (1 2 3 4)} is a rectangle, {@code (3 4)} a size, and quotes may be single. */
    static String json(String text) {
        return text.replaceAll("\\((-?\\d+) (-?\\d+) (\\d+) (\\d+)\\)", "{'x':$1,'y':$2,'w':$3,'h':$4}")
                .replaceAll("\\((\\d+) (\\d+)\\)", "{'w':$1,'h':$2}")
                .replace('\'', '"');
    }

    private Path place(String path) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        return file;
    }
}
