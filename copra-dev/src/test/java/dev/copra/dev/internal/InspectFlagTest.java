package dev.copra.dev.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.desktop.internal.Launcher;
import dev.copra.math.Color;
import dev.copra.scene.Scene;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectFlagTest {
    private static final int RED = 0xFFFF0000;

    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    @TempDir
    private Path folder;

    @Test
    void theFlagOpensThePanelAndTheRunReplaysWithoutIt() throws IOException {
        String recording = folder.resolve("run.replay").toString();

        BufferedImage inspected = play("--inspect", "--frames", "5", "--record", recording);
        BufferedImage replayed = play("--replay", recording);

        assertThat(inspected.getRGB(200, 200)).isEqualTo(RED);
        assertThat(inspected.getRGB(700, 200)).isNotEqualTo(RED);
        assertThat(replayed.getRGB(700, 200)).isEqualTo(RED);
        assertThat(log.toString(StandardCharsets.UTF_8)).contains("Replayed 5 frames", "no difference");
    }

    private BufferedImage play(String... flags) throws IOException {
        Path picture = folder.resolve("last.png");
        List<String> arguments = new ArrayList<>(List.of("--headless", "--screenshot", picture.toString()));
        arguments.addAll(List.of(flags));
        Application game = Application.of("Red", 800, 400, () -> {
            var scene = new Scene();
            scene.getDirector().setClearColor(Color.RED);
            return scene;
        });
        var out = new PrintStream(log, true, StandardCharsets.UTF_8);
        assertThat(new Launcher(game, out, out).launch(arguments)).as("%s", log).isZero();
        return ImageIO.read(picture.toFile());
    }
}
