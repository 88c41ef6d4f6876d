package dev.copra.samples.flyer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.android.Games;
import dev.copra.checks.android.FlyerPackage;
import dev.copra.checks.android.Phone;
import dev.copra.checks.android.PhoneRunner;
import dev.copra.checks.android.Speaker;
import dev.copra.math.Rng;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.util.ReflectionHelpers;

/** Plays the unchanged flyer from its APK's assets. The pictures that it takes are left in target/screenshots. */
@RunWith(PhoneRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public class FlyerOnAndroidTest {
    @Rule
    public final Phone phone = new Phone();

    @Test
    public void isPlayedThroughAPauseARecreationAndThreeLostContexts() throws IOException {
        phone.launch(AndroidLauncher.class);
        phone.refresh(50);
        BufferedImage desktop = ImageIO.read(FlyerPackage.CHECKOUT
                .resolve("samples/flyer/src/test/pictures/title.png")
                .toFile());
        assertThat(shareThatDiffers(picture("title"), desktop)).isLessThan(0.01);

        phone.onGameThread(() -> makeRepeatable(Games.directorOf(phone).random()));
        phone.tap(100, 200);
        phone.refresh(35);
        PlayScene scene = (PlayScene) scene();
        assertThat(phone.onGameThread(scene::state)).isEqualTo(PlayScene.State.READY);
        flyToTheFirstPoint(scene);
        float[] sound = Speaker.listen(0.1);
        assertThat(IntStream.range(0, sound.length)).anyMatch(i -> Math.abs(sound[i]) > 0.05);
        BufferedImage flying = picture("flying");

        Path save = RuntimeEnvironment.getApplication().getFilesDir().toPath().resolve("saves/values.save");
        assertThat(save).doesNotExist();
        phone.pressHome();
        assertThat(save).content().contains("best");
        Speaker.awaitRelease();
        phone.refresh(50);
        phone.returnToGame();
        phone.refresh(3);
        assertThat(phone.onGameThread(scene::state)).isEqualTo(PlayScene.State.PAUSED);
        BufferedImage paused = picture("paused");
        assertThat(shareThatDiffers(paused, flying)).isGreaterThan(0.5);

        phone.recreate();
        assertThat(scene()).isSameAs(scene);
        assertThat(pixels(phone.screenshot())).isEqualTo(pixels(paused));

        // Back to hovering, where a label is on the screen.
        phone.tap(348, 200);
        phone.refresh(2);
        assertThat(phone.onGameThread(scene::state)).isEqualTo(PlayScene.State.READY);
        int[] ready = pixels(picture("ready"));
        for (int loss = 1; loss <= 3; loss++) {
            phone.loseContext();
            assertThat(pixels(phone.screenshot())).as("after loss %s", loss).isEqualTo(ready);
            assertThat(phone.contextsMade()).isEqualTo(2 + loss);
        }

        phone.activity().finish();
        phone.controller().close();
        phone.launch(AndroidLauncher.class);
        assertThat(shownText()).contains("Your best: 1. Tap to beat it!");
        assertThat(phone.warnings()).isEmpty();
    }

    /** Flaps whenever the bird sinks near the bottom of the gap ahead. */
    private void flyToTheFirstPoint(PlayScene scene) {
        Flight flight = scene.flight();
        phone.tap(100, 200);
        for (int frame = 0; frame < 400 && phone.onGameThread(flight::score) == 0; frame++) {
            phone.refresh(1);
            boolean low = phone.onGameThread(() -> {
                int gate = Course.nearestGate(flight.x() + Course.GATE_SPACING / 2 - 50);
                return flight.y() + flight.climbRate() * 0.05f < flight.course().gapBottom(gate) + 40
                        && flight.climbRate() < 200;
            });
            if (low) {
                phone.tap(100, 200);
            }
        }
        assertThat(phone.onGameThread(flight::score)).isEqualTo(1);
    }

    /** The adapter seeds from the clock, and the test should fly the same course each time. */
    private static Rng makeRepeatable(Rng random) {
        Rng seeded = new Rng(1);
        for (String word : List.of("s0", "s1", "s2", "s3")) {
            ReflectionHelpers.setField(random, word, ReflectionHelpers.getField(seeded, word));
        }
        return random;
    }

    private Scene scene() {
        return phone.onGameThread(() -> Games.directorOf(phone).getRunningScene());
    }

    private List<String> shownText() {
        Scene scene = scene();
        return phone.onGameThread(() ->
                scene.getDescendants(Label.class).stream().map(Label::getText).toList());
    }

    private BufferedImage picture(String name) throws IOException {
        BufferedImage picture = phone.screenshot();
        Path folder = Files.createDirectories(Path.of("target/screenshots"));
        ImageIO.write(
                picture,
                "png",
                folder.resolve(name + "-api" + RuntimeEnvironment.getApiLevel() + ".png")
                        .toFile());
        return picture;
    }

    private static int[] pixels(BufferedImage picture) {
        return picture.getRGB(0, 0, Phone.WIDTH, Phone.HEIGHT, null, 0, Phone.WIDTH);
    }

    /** Counts pixels in which a channel is off by more than a rounding. */
    private static double shareThatDiffers(BufferedImage one, BufferedImage other) {
        int[] first = pixels(one);
        int[] second = pixels(other);
        return IntStream.range(0, first.length)
                        .filter(i -> IntStream.of(0, 8, 16)
                                .anyMatch(
                                        shift -> Math.abs((first[i] >> shift & 255) - (second[i] >> shift & 255)) > 4))
                        .count()
                / (double) first.length;
    }
}
