package dev.copra.dev.internal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.dev.internal.source.Project;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;

/** A small game's project on disk, to be built and edited. */
final class GameProject {
    static final int SIZE = 300;

    /** It counts frames and presses of the space bar, and saves the presses. */
    private static final String GAME = """
            package game;
            import dev.copra.app.*; import dev.copra.desktop.*; import dev.copra.input.*; import dev.copra.math.*;
            import dev.copra.nodes.*; import dev.copra.scene.*; import dev.copra.sheets.*; import dev.copra.tiled.*;
            public class Game extends Scene {
                int frames, presses = getDirector().saves().getInt("presses", 0);
                Game() {
                    onKey(Key.SPACE, () -> { getDirector().saves().putInt("presses", ++presses); PRESS });
                    scheduleUpdate();
                    START
                }
                @Override protected void update(float dt) { setTag(++frames); setName(NAME); }
                <T extends Node> T show(T node) { addChild(node).setPosition(100, 270); return node; }
                public static void main(String[] args) {
                    Desktop.run(Application.of("Watched", 300, 300, () -> new Game()), args);
                    System.exit(0);
                }
            }
            """;

    final Project project;

    /** Code for the constructor, for each press, and for the scene's name. */
    String start = "";

    String press = "";
    String name = "\"old \" + presses";

    GameProject(Path folder) {
        List<Path> libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
        project = new Project(folder, "game.Game", List.of(), folder.resolve("target/classes"), libraries);
    }

    /** Compiles the code into the build folder. */
    void build() throws IOException {
        saveCode();
        String source = project.sources().resolve("game/Game.java").toString();
        // The watcher's own options, so that its classes are these even if a test edits before it has warmed up.
        String[] args = {
            "-proc:none",
            "-g",
            "-parameters",
            "-XDstringConcat=inline",
            "-d",
            project.built().toString(),
            source
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, args))
                .isZero();
    }

    void saveCode() throws IOException {
        String code = GAME.replace("START", start).replace("PRESS", press).replace("NAME", name);
        save(project.sources().resolve("game/Game.java"), code.getBytes(StandardCharsets.UTF_8));
    }

    void saveText(String asset, String text) throws IOException {
        save(project.assets().resolve(asset), text.getBytes(StandardCharsets.UTF_8));
    }

    /** Saves a picture of squares side by side, one of each colour. */
    void savePicture(String asset, int side, int... colors) throws IOException {
        var picture = new BufferedImage(side * colors.length, side, BufferedImage.TYPE_INT_RGB);
        for (int x = 0; x < picture.getWidth(); x++) {
            int[] column = new int[side];
            Arrays.fill(column, colors[x / side]);
            picture.setRGB(x, 0, 1, side, column, 0, 1);
        }
        var png = new ByteArrayOutputStream();
        ImageIO.write(picture, "png", png);
        save(project.assets().resolve(asset), png.toByteArray());
    }

    void saveSilence(String asset, int samples) throws IOException {
        var wav = ByteBuffer.allocate(44 + samples).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(36 + samples);
        wav.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16);
        wav.putShort((short) 1).putShort((short) 1).putInt(8000).putInt(8000);
        wav.putShort((short) 1).putShort((short) 8);
        wav.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(samples);
        save(project.assets().resolve(asset), wav.array());
    }

    /** Renames a new file over the old, as careful editors do. */
    private static void save(Path file, byte[] content) throws IOException {
        Path folder = Files.createDirectories(file.normalize().getParent());
        Path draft = Files.write(folder.resolve(".draft"), content);
        Files.move(draft, file.normalize(), StandardCopyOption.ATOMIC_MOVE);
    }
}
