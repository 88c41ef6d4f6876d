package dev.copra.checks.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetReport;
import dev.copra.assets.AssetScope;
import dev.copra.audio.Audio;
import dev.copra.audio.Playback;
import dev.copra.audio.Sound;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.testkit.AudibleSound;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sound in a running game, as its own tests would see it. */
@CopraTest
class AudioTest {
    private static final String EFFECT = "effects/Coin Drop.WAV";
    private static final String THEME = "theme.wav";
    private static final int RATE = 8000;

    private TestGame game;
    private Audio audio;

    @BeforeEach
    void start(TestGame game, @TempDir Path assets) throws IOException {
        writeSilence(assets.resolve(EFFECT), 1);
        writeSilence(assets.resolve(THEME), 10);
        Files.writeString(assets.resolve("broken.mp3"), "Not found");
        this.game = game;
        game.useAssets(assets).start();
        audio = game.director().audio();
    }

    @Test
    void musicAskedForBeforeTheFirstClickStartsWithItAndOnlyThatClicksEffectSounds() {
        game.setSoundLocked(true);
        Scene scene = game.start(() -> {
            Director.current().audio().music().loop(THEME);
            return new Scene();
        });
        scene.onTap(touch -> Director.current().audio().play(EFFECT));
        for (int i = 0; i < 5; i++) {
            game.director().audio().play(EFFECT);
            game.advance(0.1);
        }
        assertThat(game.audibleSounds()).isEmpty();

        game.setSoundLocked(false);
        game.tap(10, 10);

        assertThat(game.playedSounds()).containsExactly(EFFECT);
        assertThat(game.audibleSounds())
                .extracting(AudibleSound::path, AudibleSound::position)
                .containsExactly(tuple(EFFECT, 0.0), tuple(THEME, 0.0));
    }

    @Test
    void aTestSeesWhatAPlayerWouldHear() {
        audio.setMasterVolume(0.5f);
        audio.effects().setVolume(0.5f);
        audio.loop(EFFECT).setVolume(0.5f).setPitch(2).setPan(-1).seek(0.25);
        audio.play(EFFECT).pause();

        assertThat(game.audibleSounds())
                .extracting(
                        AudibleSound::path,
                        AudibleSound::volume,
                        AudibleSound::pitch,
                        AudibleSound::pan,
                        AudibleSound::position,
                        AudibleSound::isLooping,
                        AudibleSound::isMusic)
                .containsExactly(tuple(EFFECT, 0.125f, 2f, -1f, 0.25, true, false));

        audio.effects().setMuted(true);
        audio.play(EFFECT);
        assertThat(game.audibleSounds()).isEmpty();
        assertThat(game.playedSounds()).containsExactly(EFFECT);
    }

    @Test
    void aCallbackRunsOnTimeBeforeTheUpdatesEvenWhileTheGameIsPaused() {
        List<String> seen = new ArrayList<>();
        audio.play(EFFECT).onFinish(() -> {
            seen.add("finished");
            Director.current().resume();
        });
        game.director().getRunningScene().schedule(0, dt -> seen.add("updated"));
        game.step();
        game.director().pause();
        seen.clear();

        game.step(58);
        assertThat(seen).isEmpty();
        game.step();
        assertThat(seen).containsExactly("finished", "updated");
    }

    @Test
    void aSoundOutlivesItsScopeOnlyWhileItPlays() {
        AssetScope level = game.director().assets().newScope("level");
        Sound theme = level.load(THEME, Sound.STREAMED);
        Playback music = audio.music().loop(theme);
        level.close();
        game.step();

        assertThat(game.director().assets().report().contains(THEME)).isFalse();
        music.seek(5);
        game.advance(1);
        assertThat(game.audibleMusic()).isEqualTo(THEME);
        assertThat(music.getPosition()).isCloseTo(6, within(1e-4));
        assertThatIllegalStateException()
                .isThrownBy(() -> audio.music().play(theme))
                .withMessageContainingAll(THEME, "released");
        assertThat(music.isActive()).isTrue();
    }

    @Test
    void soundsLoadInTheBackgroundAndAStreamIsReportedAsItsFileAlone() {
        List<AssetException> failures = new ArrayList<>();
        game.director()
                .assets()
                .loadInBackground()
                .add(Sound.TYPE, THEME, "broken.mp3")
                .add(Sound.STREAMED, THEME)
                .onFailure(failures::add);
        game.stepUntil(() -> !failures.isEmpty(), 100);

        assertThat(failures.get(0)).hasMessageContainingAll("broken.mp3", "at byte 0", "not WAV, Ogg Vorbis or MP3");
        long samples = 10 * RATE * Short.BYTES;
        assertThat(game.director().assets().report().assets())
                .filteredOn(asset -> asset.path().equals(THEME))
                .extracting(AssetReport.Resident::kind, AssetReport.Resident::bytes)
                .containsExactly(tuple("a sound", 44 + 2 * samples), tuple("music", 44 + samples));
    }

    @Test
    void framesAllocateNothingDuringFades() {
        audio.music().loop(THEME).fadeIn(100);
        audio.loop(EFFECT).fadeTo(0, 100);
        audio.effects().fadeTo(0.5f, 100);

        assertThat(game.steadyAllocation(80)).isZero();
    }

    private static void writeSilence(Path file, int seconds) throws IOException {
        Files.createDirectories(file.getParent());
        var samples = new ByteArrayInputStream(new byte[seconds * RATE * Short.BYTES]);
        AudioSystem.write(
                new AudioInputStream(samples, new AudioFormat(RATE, 16, 1, true, false), seconds * RATE),
                AudioFileFormat.Type.WAVE,
                file.toFile());
    }
}
