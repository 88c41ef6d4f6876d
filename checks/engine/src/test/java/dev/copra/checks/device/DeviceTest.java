package dev.copra.checks.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.copra.audio.Music;
import dev.copra.input.Acceleration;
import dev.copra.scene.Device;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class DeviceTest {
    @Test
    void theClockIsKnownAtLaunchAndStandsStill(TestGame game) {
        List<OffsetDateTime> atLaunch = new ArrayList<>();
        game.start(() -> {
            atLaunch.add(Director.current().device().dateTime());
            return new Scene();
        });
        game.step(3, 3600);

        assertThat(atLaunch).singleElement().hasToString("2030-01-15T12:00Z");
        assertThat(game.director().device().dateTime()).isSameAs(atLaunch.get(0));
    }

    @Test
    void theClockIsHeardInTheBackgroundAndOutlastsARestart(TestGame game) {
        game.start();
        game.suspend();
        game.setDateTime(OffsetDateTime.parse("1969-12-31T23:59:59+05:45"));
        assertThat(game.director().device().dateTime()).hasToString("1969-12-31T23:59+05:45");

        game.resume();
        game.director().restart();
        game.step();
        assertThat(game.director().device().dateTime()).hasToString("1969-12-31T23:59+05:45");

        game.start();
        assertThat(game.director().device().dateTime()).hasToString("1969-12-31T23:59+05:45");
    }

    @Test
    void tiltIsHeardOnlyWhileWantedAndInTheForeground(TestGame game) {
        List<Acceleration> heard = new ArrayList<>();
        game.start().on(Acceleration.class, heard::add);
        Device device = game.director().device();

        game.tilt(1, 0, 0);
        device.setAccelerometerEnabled(true);
        game.tilt(0.5f, -0.25f, -1);
        game.suspend();
        game.tilt(2, 0, 0);
        game.resume();
        game.tilt(3, 0, 0);
        device.setAccelerometerEnabled(false);
        game.tilt(4, 0, 0);

        assertThat(heard).containsExactly(new Acceleration(0.5f, -0.25f, -1), new Acceleration(3, 0, 0));
    }

    @Test
    void vibrationIsInSecondsAndNotForTheBackground(TestGame game) {
        game.start();
        Device device = game.director().device();

        device.vibrate(0.05f);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> device.vibrate(200))
                .withMessageContaining("seconds");
        assertThatIllegalArgumentException().isThrownBy(() -> device.vibrate(Float.NaN));
        game.suspend();
        device.vibrate(1);

        assertThat(game.vibrations()).containsExactly(0.05f);
    }

    @Test
    void musicCrossesScenesWaitsInTheBackgroundAndEnds(TestGame game, @TempDir Path assets) throws IOException {
        Files.write(assets.resolve("theme.wav"), oneSecondOfSilence());
        game.useAssets(assets).start();
        game.director().audio().music().play("theme.wav");
        game.director().replaceScene(new Scene());
        game.advance(0.5);

        game.suspend();
        game.advance(10);
        assertThat(game.audibleMusic()).isNull();
        game.resume();
        game.advance(0.4);
        assertThat(game.audibleMusic()).isEqualTo("theme.wav");
        game.advance(0.2);
        assertThat(game.audibleMusic()).isNull();
        assertThat(game.playedSounds()).isEmpty();
    }

    @Test
    void aRestartStopsTheMusicAndTheAccelerometer(TestGame game, @TempDir Path assets) throws IOException {
        Files.write(assets.resolve("theme.wav"), oneSecondOfSilence());
        game.useAssets(assets).start();
        Music music = game.director().audio().music();
        music.loop("theme.wav");
        game.director().device().setAccelerometerEnabled(true);
        game.advance(3);
        assertThat(game.audibleMusic()).isEqualTo("theme.wav");

        game.director().restart();
        game.step();
        assertThat(music.isPlaying()).isFalse();
        assertThat(game.director().device().isAccelerometerEnabled()).isFalse();
    }

    private static byte[] oneSecondOfSilence() {
        int rate = 8000;
        ByteBuffer wav = ByteBuffer.allocate(44 + 2 * rate).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(36 + 2 * rate);
        wav.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16);
        wav.putShort((short) 1).putShort((short) 1).putInt(rate).putInt(2 * rate);
        wav.putShort((short) 2).putShort((short) 16);
        wav.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(2 * rate);
        return wav.array();
    }
}
