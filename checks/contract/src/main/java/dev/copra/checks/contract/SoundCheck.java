package dev.copra.checks.contract;

import dev.copra.assets.internal.AssetLoader;
import dev.copra.audio.Playback;
import dev.copra.audio.internal.AudioMixer;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.AudioDevice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A promise about what is heard. It has two steps, since a browser records asynchronously: {@link #play} on a new device,
 * then {@link #judge} the first {@link #SECONDS} of that device's output.
 */
public final class SoundCheck {
    public static final double SECONDS = 1;

    /** Half a second of 440 Hz in mono, at half of full scale. */
    static final String WAV = "contract/tone.wav";

    /** The same tone, at another level. */
    static final String OGG = "contract/tone.ogg";

    /** Two seconds of the first tone, which is long enough to be streamed. Only the WAV is mono. */
    static final String LONG_WAV = "contract/loop.wav";

    static final String LONG_OGG = "contract/loop.ogg";
    static final String LONG_MP3 = "contract/loop.mp3";

    /** Played from here, a stream's first two pieces meet at 0.5 s, and the file ends at 0.8 s. */
    private static final double NEAR_THE_END = 1.2;

    private final String name;
    private final Consumer<AudioMixer> orders;
    private final Consumer<Recording> expectation;

    private SoundCheck(String name, Consumer<AudioMixer> orders, Consumer<Recording> expectation) {
        this.name = name;
        this.orders = orders;
        this.expectation = expectation;
    }

    public static List<SoundCheck> all() {
        List<SoundCheck> checks = new ArrayList<>(List.of(
                new SoundCheck("a WAV plays once", audio -> audio.play(WAV), heard -> heard.expectTone(440, 0.5)),
                new SoundCheck("an Ogg plays once", audio -> audio.play(OGG), heard -> heard.expectTone(440, 0.5)),
                new SoundCheck("pitch is speed", audio -> audio.play(WAV, 1, 2), heard -> heard.expectTone(880, 0.25)),
                new SoundCheck(
                        "a stream has a pitch too",
                        audio -> audio.music().play(LONG_OGG).setPitch(4),
                        heard -> heard.expectTone(1760, 0.5)),
                new SoundCheck(
                        "a stream's pitch can change", SoundCheck::speedUp, heard -> heard.expectTone(1760, 0.5)),
                new SoundCheck(
                        "an effect can be sought",
                        audio -> audio.play(LONG_MP3).seek(NEAR_THE_END),
                        heard -> heard.expectTone(440, 0.8)),
                new SoundCheck(
                        "a stream can be sought",
                        audio -> audio.music().play(LONG_MP3).seek(NEAR_THE_END),
                        heard -> heard.expectTone(440, 0.8)),
                new SoundCheck(
                        "voices add up under the master volume",
                        SoundCheck::twoQuietVoices,
                        heard -> heard.expectVolumes(0.25, 0.25)),
                new SoundCheck(
                        "music has its own volume under the master",
                        SoundCheck::quietMusic,
                        heard -> heard.expectVolumes(0.125, 0.125)),
                new SoundCheck(
                        "pan lowers one side of mono",
                        audio -> audio.play(WAV).setPan(0.75f),
                        heard -> heard.expectVolumes(0.25, 1)),
                new SoundCheck(
                        "pan lowers one side of stereo",
                        audio -> audio.music().play(LONG_OGG).setPan(-1),
                        heard -> heard.expectVolumes(1, 0)),
                new SoundCheck(
                        "what is stopped is silent", SoundCheck::startAndStop, heard -> heard.expectVolumes(0, 0))));
        for (String path : List.of(LONG_WAV, LONG_OGG, LONG_MP3)) {
            double noise = path.equals(LONG_WAV) ? 0.005 : 0.05;
            checks.add(new SoundCheck(
                    path + " loops with no gap when preloaded",
                    audio -> audio.loop(path).seek(NEAR_THE_END),
                    heard -> heard.expectUnbrokenTone(noise)));
            checks.add(new SoundCheck(
                    path + " loops with no gap when streamed",
                    audio -> audio.music().loop(path).seek(NEAR_THE_END),
                    heard -> heard.expectUnbrokenTone(noise)));
        }
        return checks;
    }

    public String name() {
        return name;
    }

    public void play(AssetSource assets, AudioDevice device) {
        AudioMixer audio = mixerOn(assets, device);
        orders.accept(audio);
        audio.flush();
    }

    /** Takes interleaved stereo, from -1 to 1. Returns what is wrong with it, or null. */
    public @Nullable String judge(float[] stereo, int sampleRate) {
        return new Check(name, () -> expectation.accept(new Recording(stereo, sampleRate))).run();
    }

    public static AudioMixer mixerOn(AssetSource assets, AudioDevice device) {
        GameThread thread = new GameThread();
        AssetLoader loader = new AssetLoader(thread, assets, (path, file) -> {
            throw new IOException("only sounds are loaded here");
        });
        return new AudioMixer(thread, loader, device);
    }

    private static void speedUp(AudioMixer audio) {
        Playback music = audio.music().play(LONG_WAV);
        audio.flush();
        music.setPitch(4);
    }

    private static void twoQuietVoices(AudioMixer audio) {
        audio.setMasterVolume(0.5f);
        audio.play(WAV, 0.25f);
        audio.play(WAV, 0.25f);
    }

    private static void quietMusic(AudioMixer audio) {
        audio.music().loop(WAV);
        audio.flush();
        audio.music().setVolume(0.25f);
        audio.setMasterVolume(0.5f);
    }

    private static void startAndStop(AudioMixer audio) {
        audio.play(WAV);
        audio.music().loop(LONG_WAV);
        audio.flush();
        audio.stopAll();
    }
}
