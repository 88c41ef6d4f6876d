package dev.copra.checks.contract;

import dev.copra.assets.internal.AssetLoader;
import dev.copra.audio.Audio;
import dev.copra.audio.internal.AudioMixer;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.AssetSource;
import dev.copra.platform.AudioDevice;
import java.io.IOException;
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

    /** Mono may be spread over two speakers at equal power, which lowers each by this much. */
    private static final double CENTRE_PAN = 0.59;

    private final String name;
    private final Consumer<Audio> orders;
    private final Consumer<Recording> expectation;

    private SoundCheck(String name, Consumer<Audio> orders, Consumer<Recording> expectation) {
        this.name = name;
        this.orders = orders;
        this.expectation = expectation;
    }

    public static List<SoundCheck> all() {
        return List.of(
                new SoundCheck("a WAV plays once", audio -> audio.play(WAV), heard -> heard.expectTone(440, 0.5)),
                new SoundCheck("an Ogg plays once", audio -> audio.play(OGG), heard -> heard.expectTone(440, 0.5)),
                new SoundCheck("pitch is speed", audio -> audio.play(WAV, 1, 2), heard -> heard.expectTone(880, 0.25)),
                new SoundCheck(
                        "music plays once", audio -> audio.music().play(OGG), heard -> heard.expectTone(440, 0.5)),
                new SoundCheck(
                        "music loops", audio -> audio.music().loop(WAV), heard -> heard.expectTone(440, SECONDS)),
                new SoundCheck(
                        "voices add up under the master volume",
                        SoundCheck::twoQuietVoices,
                        heard -> heard.expectVolume(0.25)),
                new SoundCheck(
                        "music has its own volume under the master",
                        SoundCheck::quietMusic,
                        heard -> heard.expectVolume(0.125)),
                new SoundCheck("what is stopped is silent", SoundCheck::startAndStop, heard -> heard.expectVolume(0)));
    }

    public String name() {
        return name;
    }

    public void play(AssetSource assets, AudioDevice device) {
        orders.accept(mixerOn(assets, device));
    }

    /** Takes one channel's samples, from -1 to 1. Returns what is wrong with them, or null. */
    public @Nullable String judge(float[] samples, int sampleRate) {
        return new Check(name, () -> expectation.accept(new Recording(samples, sampleRate))).run();
    }

    static AudioMixer mixerOn(AssetSource assets, AudioDevice device) {
        GameThread thread = new GameThread();
        AssetLoader loader = new AssetLoader(thread, assets, (path, file) -> {
            throw new IOException("only sounds are loaded here");
        });
        return new AudioMixer(thread, loader, device);
    }

    private static void twoQuietVoices(Audio audio) {
        audio.setMasterVolume(0.5f);
        audio.play(WAV, 0.25f);
        audio.play(WAV, 0.25f);
    }

    private static void quietMusic(Audio audio) {
        audio.music().loop(WAV);
        audio.music().setVolume(0.25f);
        audio.setMasterVolume(0.5f);
    }

    private static void startAndStop(Audio audio) {
        audio.play(WAV);
        audio.music().loop(WAV);
        audio.stopAll();
    }

    private static final class Recording {
        private static final double AUDIBLE = 0.02;
        private static final double TONE_PEAK = 0.5;

        private final float[] samples;
        private final int sampleRate;

        Recording(float[] samples, int sampleRate) {
            Expect.near("the recording's length", (double) samples.length / sampleRate, SECONDS, 0.01);
            this.samples = samples;
            this.sampleRate = sampleRate;
        }

        void expectTone(double hertz, double seconds) {
            int periods = 0;
            int lastAudible = 0;
            boolean high = false;
            for (int i = 0; i < samples.length; i++) {
                if (Math.abs(samples[i]) > AUDIBLE) {
                    periods += samples[i] > 0 && !high ? 1 : 0;
                    high = samples[i] > 0;
                    lastAudible = i;
                }
            }
            Expect.near("the second at which it ends", (double) lastAudible / sampleRate, seconds, 0.03);
            Expect.near("the pitch", periods / seconds, hertz, hertz * 0.02);
        }

        /** Listens from 0.2 s to 0.4 s, after any fade with which a device hides a change. */
        void expectVolume(double volume) {
            double peak = 0;
            for (int i = sampleRate / 5; i < 2 * sampleRate / 5; i++) {
                peak = Math.max(peak, Math.abs(samples[i]));
            }
            double heard = peak / TONE_PEAK;
            Expect.that(
                    heard >= volume * CENTRE_PAN && heard <= volume * 1.05 + 0.001,
                    "the volume is " + heard + ", not " + volume);
        }
    }
}
