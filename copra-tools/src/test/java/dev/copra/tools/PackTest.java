package dev.copra.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class PackTest {
    private static final int PICTURES = 40;

    @TempDir
    Path folder;

    @Test
    void everyFrameDrawsAsItsPictureDid(TestGame game) throws IOException {
        writeAssortedPictures();
        assertThat(pack("--max-size=80", "--extrude=1").status()).isZero();
        Scene scene = game.useAssets(folder).start();
        game.director().setClearColor(Color.rgb(0x336699));
        SpriteSheet sheet = SpriteSheet.load("sheet.json");

        assertThat(sheet.frameNames()).hasSize(PICTURES);
        assertThat(sheet.textures())
                .hasSizeGreaterThan(1)
                .allMatch(page -> Math.max(page.width(), page.height()) <= 80);
        assertThat(sheet.frameNames())
                .map(sheet::frame)
                .anyMatch(frame -> frame.rotation() != SpriteFrame.Rotation.NONE);
        assertThat(sheet.frameNames()).map(sheet::frame).anyMatch(frame -> frame.trimLeft() > 0);
        assertThat(draw(game, scene, name -> new Sprite(sheet.frame(name))))
                .isEqualTo(draw(game, scene, name -> new Sprite("in/" + name)));
    }

    @Test
    void picturesThatAreTheSameOnceTrimmedShareTheirPlace() throws IOException {
        Fixtures.picture(folder.resolve("in/a.png"));
        Fixtures.picture(folder.resolve("in/b.png"), 10, 5, (x, y) -> x >= 2 && y >= 1 ? 0xFFFF0000 : 0x00123456);

        assertThat(pack().err()).contains("Frames: 2, of which 1 distinct. Pages: 8x4.");
        assertThat(pack("--no-trim=true").err()).contains("2 distinct");
    }

    @Test
    void edgesAreRepeatedAndThenPadded() throws IOException {
        Fixtures.picture(folder.resolve("in/a.png"), 1, 9, (x, y) -> 0xFFFF0000);
        Fixtures.picture(folder.resolve("in/b.png"), 1, 9, (x, y) -> 0xFF0000FF);
        pack("--extrude=1", "--padding=2", "--no-rotate=true");

        BufferedImage page = ImageIO.read(folder.resolve("sheet.png").toFile());
        assertThat(page.getHeight()).isEqualTo(11);
        assertThat(page.getRGB(0, 0, page.getWidth(), 1, null, 0, page.getWidth()))
                .containsExactly(0xFFFF0000, 0xFFFF0000, 0xFFFF0000, 0, 0, 0xFF0000FF, 0xFF0000FF, 0xFF0000FF);
    }

    @Test
    void packingAgainGivesTheSameFilesAndDropsPagesNoLongerNeeded() throws IOException {
        writeAssortedPictures();
        pack("--out=" + folder.resolve("in/sheet.json"));
        Map<String, Integer> first = contents();

        pack("--out=" + folder.resolve("in/sheet.json"), "--max-size=80");
        assertThat(folder.resolve("in/sheet-2.png")).exists();
        pack("--out=" + folder.resolve("in/sheet.json"));

        assertThat(contents()).isEqualTo(first);
    }

    @Test
    void neverDestroysWhatItDidNotWrite() throws IOException {
        Fixtures.picture(folder.resolve("in/a.png"));
        Fixtures.picture(folder.resolve("sheet.png"));
        assertWritesNothing("sheet.png\" is in the way");

        Files.move(folder.resolve("sheet.png"), folder.resolve("sheet-2.png"));
        assertThat(pack().status()).isZero();
        assertThat(folder.resolve("sheet-2.png")).exists();

        Path sheet = folder.resolve("sheet.json");
        Files.writeString(sheet, Files.readString(sheet).replace("\n", "\r\n"));
        assertThat(pack().status()).isZero();
        Files.writeString(sheet, Files.readString(sheet).replace("a.png", "renamed.png"));
        assertWritesNothing("sheet.json\" is in the way");
    }

    @Test
    void listsEveryPictureThatItCannotTake() throws IOException {
        Fixtures.text(folder.resolve("in/notes.txt"), "");
        assertWritesNothing("no pictures");

        Fixtures.text(folder.resolve("in/broken.png"), "");
        Fixtures.picture(folder.resolve("in/wide.png"), 600, 1, (x, y) -> -1);
        assertWritesNothing("broken.png\" cannot be read", "wide.png\" needs 600 pixels");
    }

    private void assertWritesNothing(String... messages) throws IOException {
        Map<String, Integer> before = contents();
        Outcome outcome = pack();

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains(messages);
        assertThat(contents()).isEqualTo(before);
    }

    /** The first is all clear, and the others are noise within clear margins. */
    private void writeAssortedPictures() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < PICTURES; i++) {
            int left = i == 0 ? 99 : random.nextInt(4);
            int bottom = 4 + random.nextInt(36);
            Fixtures.picture(
                    folder.resolve("in/" + nameOf(i)),
                    5 + random.nextInt(36),
                    5 + random.nextInt(36),
                    (x, y) -> x >= left && y >= left / 2 && y < bottom ? random.nextInt() : 0);
        }
    }

    private static String nameOf(int index) {
        return "set " + index % 3 + "/" + index + ".png";
    }

    private static int[] draw(TestGame game, Scene scene, Function<String, Sprite> sprites) {
        scene.removeAllChildren();
        for (int i = 0; i < PICTURES; i++) {
            Sprite sprite = scene.addChild(sprites.apply(nameOf(i)));
            sprite.setAnchorPoint(0, 0);
            sprite.setPosition(50 * (i % 8), 50 * (i / 8));
        }
        Screenshot shot = game.screenshot();
        int[] pixels = new int[400 * 250];
        Arrays.setAll(
                pixels, i -> shot.pixel(i % 400, shot.height() - 1 - i / 400).hashCode());
        assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(1000);
        return pixels;
    }

    private Map<String, Integer> contents() throws IOException {
        Map<String, Integer> contents = new TreeMap<>();
        for (String path : FileTree.pathsUnder(folder)) {
            contents.put(path, Arrays.hashCode(Files.readAllBytes(folder.resolve(path))));
        }
        return contents;
    }

    /** Of a name that is given twice, the first counts. */
    private Outcome pack(String... options) {
        List<String> words = new ArrayList<>(List.of("pack", "FOLDER=" + folder.resolve("in")));
        words.addAll(List.of(options));
        words.addAll(List.of("--out=" + folder.resolve("sheet.json"), "--max-size=512", "--padding=0", "--extrude=0"));
        return Outcome.of(words.toArray(String[]::new));
    }
}
