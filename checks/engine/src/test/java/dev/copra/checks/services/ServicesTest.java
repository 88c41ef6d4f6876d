package dev.copra.checks.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.time.Handle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sounds and saves as the main loop drives them. */
@CopraTest
class ServicesTest {
    private TestGame game;

    @BeforeEach
    void start(TestGame game, @TempDir Path assets) throws IOException {
        AudioFormat format = new AudioFormat(8000, 16, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(new byte[16_000]), format, 8000),
                AudioFileFormat.Type.WAVE,
                assets.resolve("second.wav").toFile());
        this.game = game;
        game.useAssets(assets).start();
    }

    @Test
    void aSoundRunsInRealTimeWhileTheGameIsPausedOrSlowed() {
        Handle sound = game.director().audio().play("second.wav");
        game.director().scheduler().setTimeScale(0.1f);
        game.advance(0.5);
        game.director().pause();
        game.advance(0.45);
        assertThat(sound.isActive()).isTrue();

        game.advance(0.1);
        assertThat(sound.isActive()).isFalse();
    }

    @Test
    void aSoundIsHeldInTheBackground() {
        Handle sound = game.director().audio().play("second.wav");
        game.suspend();
        game.advance(10);
        game.resume();
        game.advance(0.9);
        assertThat(sound.isActive()).isTrue();

        game.advance(0.2);
        assertThat(sound.isActive()).isFalse();
    }

    @Test
    void aValuePutJustBeforeACrashIsThereAtTheNextStart() {
        game.director().post(() -> {
            game.director().saves().putInt("best", 12);
            throw new ArithmeticException("a fault in the game");
        });
        assertThatThrownBy(game::step).isInstanceOf(ArithmeticException.class);

        game.start();
        assertThat(game.director().saves().getInt("best", 0)).isEqualTo(12);
    }

    @Test
    void framesAllocateNothingWhileASoundPlaysAndSavesAreIdle() {
        game.director().saves().putInt("best", 1);
        game.advance(2);
        Handle sound = game.director().audio().play("second.wav", 1, 0.125f);

        assertThat(game.steadyAllocation(80)).isZero();
        assertThat(sound.isActive()).isTrue();
    }
}
