package dev.copra.android;

import static android.media.AudioManager.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.media.AudioManager;
import android.media.AudioTrack;
import dev.copra.checks.android.Speaker;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundData.Encoding;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.shadows.ShadowAudioManager;
import org.robolectric.shadows.ShadowSystemClock;

public class AudioTest extends ProbeTest {
    private static final SoundData STEADY = sound(8192);

    private AndroidAudio audio;
    private ShadowAudioManager system;

    @Before
    public void open() {
        system = shadowOf(RuntimeEnvironment.getApplication().getSystemService(AudioManager.class));
        audio = new AndroidAudio(RuntimeEnvironment.getApplication(), AndroidGame::warn);
        audio.setShown(true);
    }

    @After
    public void close() {
        audio.close();
    }

    @Test
    public void aPauseSilencesTheGameWhileItsThreadIsStillBusy() {
        launch();
        inGame(director -> director.audio().music().loop("fanfare.wav"));
        phone.refresh(1);
        Speaker.listen(0.01);
        // The game thread does not get past this until the track has been released.
        phone.view().queueEvent(() -> {
            phone.await(() -> system.getLastAbandonedAudioFocusRequest() != null);
            Speaker.awaitRelease();
            probe.note("silent");
        });

        phone.controller().pause();

        phone.refresh(1);
        assertThat(probe.news()).startsWith("silent");
    }

    @Test
    public void aLoopNeitherAddsNorDropsASample() {
        loop(sound(0, 1024, 2048, 3072, 4096));

        float[] heard = Speaker.listen(0.1);

        for (int i = 0; i < heard.length; i++) {
            assertThat(heard[i]).isEqualTo(i / 2 % 5 / 32f);
        }
    }

    @Test
    public void aVoiceKeepsItsChannelsApartAndConvertsTheRate() {
        short[] frames = {100, -100, 200, -300};
        List<short[]> blocks = new ArrayList<>(List.of(Samples.NOT_READY, frames));
        SoundData stereo = new RawSound(Encoding.PCM_16, 2, 8000, 2, new byte[0]);
        MixerVoice voice =
                new MixerVoice(new Mixer(), stereo, () -> blocks.isEmpty() ? null : blocks.remove(0), 0, 16_000);
        voice.adjust(1, 1, 0);
        float[] mix = new float[10];

        assertThat(voice.addTo(mix, 1)).as("waiting for the decoder").isTrue();
        assertThat(voice.position()).isZero();
        assertThat(voice.addTo(mix, 1)).isFalse();
        assertThat(mix).containsExactly(100, -100, 150, -200, 200, -300, 100, -150, 0, 0);
        assertThat(voice.position()).isEqualTo(stereo.seconds());
    }

    @Test
    public void aStoppedVoiceFadesAwayRatherThanClicks() {
        var voice = loop(STEADY);
        Speaker.listen(0.004);
        voice.stop();

        float[] heard = Speaker.listen(0.02);

        assertThat(heard).endsWith(0f);
        for (int i = 2; i < heard.length; i++) {
            assertThat(heard[i - 2] - heard[i]).isBetween(0f, 0.002f);
        }
    }

    @Test
    public void aStreamRefillsItselfWithNoFrameRunning() {
        int[] tenSeconds = new int[10 * 8000];
        Arrays.fill(tenSeconds, 8192);
        SoundData sound = new RawSound(Encoding.PCM_16, 1, 8000, tenSeconds.length, pcm(tenSeconds));
        var voice = audio.load("long", sound, true).play(0, false, 1, 8, 0);

        phone.await(() -> Speaker.listen(0.2).length > 0 && voice.position() > 8);

        assertThat(Speaker.listen(0.01)).containsOnly(0.25f);
    }

    @Test
    public void anOggThatTheSystemRefusesIsNamed() {
        audio.load("song.ogg", new RawSound(Encoding.OGG_VORBIS, 1, 8000, 9, new byte[99]), true)
                .play(0, true, 1, 1, 0);

        phone.await(() -> !phone.warnings().isEmpty());

        assertThat(phone.warnings()).singleElement().asString().contains("song.ogg", "cannot be played");
    }

    @Test
    public void onlyAnAudibleGameTakesTheFocus() {
        audio.setMasterVolume(0);
        loop(STEADY);
        assertThat(system.getLastAudioFocusRequest()).isNull();

        audio.setMasterVolume(1);
        assertThat(system.getLastAudioFocusRequest().durationHint).isEqualTo(AUDIOFOCUS_GAIN);
        assertThat(system.getLastAbandonedAudioFocusRequest()).isNull();

        audio.setShown(false);
        assertThat(system.getLastAbandonedAudioFocusRequest()).isNotNull();
    }

    @Test
    public void aPhoneCallLocksTheOutput() {
        loop(STEADY);
        Speaker.listen(0.01);

        changeFocus(AUDIOFOCUS_LOSS_TRANSIENT);
        Speaker.awaitRelease();
        assertThat(audio.isLocked()).isTrue();
        changeFocus(AUDIOFOCUS_GAIN);

        assertThat(audio.isLocked()).isFalse();
        assertThat(Speaker.listen(0.01)).containsOnly(0.25f);
    }

    @Test
    public void focusLostForGoodIsTakenAgainOnlyOnResuming() {
        loop(STEADY);
        Speaker.listen(0.01);
        var first = system.getLastAudioFocusRequest();

        changeFocus(AUDIOFOCUS_LOSS);
        Speaker.awaitRelease();
        assertThat(audio.isLocked()).isTrue();
        assertThat(system.getLastAudioFocusRequest()).isSameAs(first);

        audio.setShown(false);
        audio.setShown(true);
        assertThat(Speaker.listen(0.01)).containsOnly(0.25f);
    }

    @Test
    public void musicWaitsForFocusThatIsDelayed() {
        system.setNextFocusRequestResponse(AUDIOFOCUS_REQUEST_DELAYED);
        loop(STEADY);
        assertThat(audio.isLocked()).isTrue();

        changeFocus(AUDIOFOCUS_GAIN);

        assertThat(Speaker.listen(0.01)).containsOnly(0.25f);
    }

    @Test
    public void focusThatWasRefusedIsAskedForAgain() {
        system.setNextFocusRequestResponse(AUDIOFOCUS_REQUEST_FAILED);
        loop(STEADY);
        system.setNextFocusRequestResponse(AUDIOFOCUS_REQUEST_GRANTED);
        assertThat(audio.isLocked()).isTrue();

        ShadowSystemClock.advanceBy(Duration.ofSeconds(1));

        assertThat(audio.isLocked()).isFalse();
    }

    @Test
    public void aDeadTrackIsReplacedAndAnyOtherFailureIsReported() {
        Speaker.failNextWrite(AudioTrack.ERROR_DEAD_OBJECT);
        loop(STEADY);
        assertThat(Speaker.listen(0.01)).containsOnly(0.25f);

        Speaker.failNextWrite(AudioTrack.ERROR);
        Speaker.awaitRelease();
        phone.await(() -> !phone.warnings().isEmpty());

        assertThat(phone.warnings()).singleElement().asString().contains("goes on in silence");
    }

    private void changeFocus(int change) {
        system.getLastAudioFocusRequest().listener.onAudioFocusChange(change);
    }

    private AudioDevice.Voice loop(SoundData sound) {
        return audio.load("loop", sound, false).play(0, true, 1, 1, 0);
    }

    static SoundData sound(int... samples) {
        return new RawSound(Encoding.PCM_16, 1, Speaker.SAMPLE_RATE, samples.length, pcm(samples));
    }

    private static byte[] pcm(int[] samples) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int sample : samples) {
            bytes.putShort((short) sample);
        }
        return bytes.array();
    }

    private record RawSound(Encoding encoding, int channels, int sampleRate, int frames, byte[] bytes)
            implements SoundData {
        @Override
        public int byteCount() {
            return bytes.length;
        }

        @Override
        public Excerpt excerpt(int firstFrame, int count) {
            return new Excerpt(bytes, firstFrame, count, frames);
        }
    }
}
