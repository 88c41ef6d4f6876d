package dev.copra.android;

import static android.media.AudioManager.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.media.AudioManager;
import android.media.AudioTrack;
import dev.copra.checks.android.FlyerPackage;
import dev.copra.checks.android.Speaker;
import dev.copra.checks.android.StbExtractor;
import dev.copra.platform.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.shadows.ShadowAudioManager;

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
        audio.playMusic("ramp", sound(0, 1024, 2048, 3072, 4096), true, 1);

        float[] heard = Speaker.listen(0.1);

        for (int i = 0; i < heard.length; i++) {
            assertThat(heard[i]).isEqualTo(i % 5 / 32f);
        }
    }

    @Test
    public void aVoiceKeepsItsChannelsApartAndConvertsTheRate() {
        short[] frames = {100, -100, 200, -300};
        List<short[]> blocks = new ArrayList<>(List.of(Samples.NOT_READY, frames));
        Voice voice = new Voice(() -> blocks.isEmpty() ? null : blocks.remove(0), 2, 0.5, 1);
        float[] mix = new float[10];

        assertThat(voice.addTo(mix)).as("waiting for the decoder").isTrue();
        assertThat(voice.addTo(mix)).isFalse();
        assertThat(mix).containsExactly(100, -100, 150, -200, 200, -300, 100, -150, 0, 0);
    }

    @Test
    public void oggMusicLoopsUntilItIsStopped() throws IOException {
        byte[] file = Files.readAllBytes(
                FlyerPackage.CHECKOUT.resolve("checks/contract/src/main/resources/assets/contract/tone.ogg"));
        int before = StbExtractor.RELEASED.get();
        var track =
                audio.playMusic("tone", new SoundData(SoundData.Encoding.OGG_VORBIS, file, 1, 44_100, 22_050), true, 1);

        phone.await(() -> Speaker.listen(0.05).length > 0 && StbExtractor.RELEASED.get() >= before + 3);
        track.stop();

        phone.await(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("Copra music")));
        assertThat(phone.warnings()).isEmpty();
    }

    @Test
    public void anOggThatTheSystemRefusesIsNamed() {
        audio.playMusic("song.ogg", new SoundData(SoundData.Encoding.OGG_VORBIS, new byte[99], 1, 8000, 1), true, 1);

        phone.await(() -> !phone.warnings().isEmpty());

        assertThat(phone.warnings()).singleElement().asString().contains("song.ogg", "cannot be played");
    }

    @Test
    public void onlyAnAudibleGameTakesTheFocus() {
        audio.setMasterVolume(0);
        audio.playMusic("steady", STEADY, true, 1);
        assertThat(system.getLastAudioFocusRequest()).isNull();

        audio.setMasterVolume(1);
        assertThat(system.getLastAudioFocusRequest().durationHint).isEqualTo(AUDIOFOCUS_GAIN);
        assertThat(system.getLastAbandonedAudioFocusRequest()).isNull();

        audio.setShown(false);
        assertThat(system.getLastAbandonedAudioFocusRequest()).isNotNull();
    }

    @Test
    public void aPhoneCallHoldsTheMusicAndDropsEffects() {
        audio.playMusic("steady", STEADY, true, 1);
        Speaker.listen(0.01);

        changeFocus(AUDIOFOCUS_LOSS_TRANSIENT);
        Speaker.awaitRelease();
        audio.load("beep", STEADY).play(0, 1, 1);
        changeFocus(AUDIOFOCUS_GAIN);

        assertThat(Speaker.listen(0.01)).containsOnly(0.25f);
    }

    @Test
    public void focusLostForGoodIsTakenAgainOnlyOnResuming() {
        audio.playMusic("steady", STEADY, true, 1);
        Speaker.listen(0.01);
        var first = system.getLastAudioFocusRequest();

        changeFocus(AUDIOFOCUS_LOSS);
        Speaker.awaitRelease();
        audio.load("beep", STEADY).play(0, 1, 1);
        assertThat(system.getLastAudioFocusRequest()).isSameAs(first);

        audio.setShown(false);
        audio.setShown(true);
        assertThat(Speaker.listen(0.01)).containsOnly(0.25f);
    }

    @Test
    public void musicWaitsForFocusThatIsDelayed() {
        system.setNextFocusRequestResponse(AUDIOFOCUS_REQUEST_DELAYED);
        audio.playMusic("steady", STEADY, true, 1);
        audio.load("beep", STEADY).play(0, 1, 1);

        changeFocus(AUDIOFOCUS_GAIN);

        assertThat(Speaker.listen(0.01)).containsOnly(0.25f);
    }

    @Test
    public void aDeadTrackIsReplacedAndAnyOtherFailureIsReported() {
        Speaker.failNextWrite(AudioTrack.ERROR_DEAD_OBJECT);
        audio.playMusic("steady", STEADY, true, 1);
        assertThat(Speaker.listen(0.01)).containsOnly(0.25f);

        Speaker.failNextWrite(AudioTrack.ERROR);
        Speaker.awaitRelease();
        phone.await(() -> !phone.warnings().isEmpty());

        assertThat(phone.warnings()).singleElement().asString().contains("goes on in silence");
    }

    private void changeFocus(int change) {
        system.getLastAudioFocusRequest().listener.onAudioFocusChange(change);
    }

    private static SoundData sound(int... samples) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int sample : samples) {
            bytes.putShort((short) sample);
        }
        return new SoundData(SoundData.Encoding.PCM_16, bytes.array(), 1, Speaker.SAMPLE_RATE, samples.length);
    }
}
