package dev.copra.android;

import android.content.Context;
import android.media.AudioAttributes;
import android.media.AudioFocusRequest;
import android.media.AudioManager;
import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SoundData;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Sound, mixed here because Android's SoundPool cuts long sounds short and limits pitch, and its MediaPlayer leaves a
 * gap in a loop. Any thread may call it.
 *
 * <p>It holds the audio focus from the first sound on, while the game is shown and not muted. So a silent game leaves
 * the player's own music playing. While another app has the focus, the output counts as locked.
 */
final class AndroidAudio implements AudioDevice {
    private static final int USUAL_SAMPLE_RATE = 48_000;
    private static final long ASK_AGAIN_MILLIS = 1000;
    private static final long NEVER = Long.MAX_VALUE;

    private final AudioManager system;
    private final AudioFocusRequest focusRequest;
    private final int sampleRate;
    private final Mixer mixer = new Mixer();
    private final SoundSources sources;
    private boolean shown;
    private boolean paused;
    private boolean muted;
    private boolean hasSounded;
    private boolean focusRequested;
    private volatile boolean focusElsewhere;
    private volatile long askAgainAt = NEVER;

    AndroidAudio(Context context, Consumer<String> warnings) {
        this(context, warnings, SoundSources::newDecoder);
    }

    AndroidAudio(Context context, Consumer<String> warnings, Supplier<Executor> decoders) {
        system = Objects.requireNonNull(context.getSystemService(AudioManager.class));
        sources = new SoundSources(warnings, decoders.get(), decoders.get());
        AudioAttributes attributes = new AudioAttributes.Builder()
                .setUsage(AudioAttributes.USAGE_GAME)
                .build();
        focusRequest = new AudioFocusRequest.Builder(AudioManager.AUDIOFOCUS_GAIN)
                .setAudioAttributes(attributes)
                .setAcceptsDelayedFocusGain(true)
                .setOnAudioFocusChangeListener(this::focusChanged, new Handler(Looper.getMainLooper()))
                .build();
        // Only a track at the hardware's own rate gets the low-latency path.
        String nativeRate = system.getProperty(AudioManager.PROPERTY_OUTPUT_SAMPLE_RATE);
        sampleRate = nativeRate == null ? USUAL_SAMPLE_RATE : Integer.parseInt(nativeRate);
        SoundSources.daemon("Copra audio", new AudioOutput(mixer, attributes, sampleRate, warnings))
                .start();
    }

    @Override
    public Clip load(String path, SoundData sound, boolean streamed) {
        SoundSources.Source source = streamed ? sources.streamed(path, sound) : sources.whole(path, sound);
        return new Clip() {
            @Override
            public Voice play(int firstFrame, boolean looping, float volume, float pitch, float pan) {
                MixerVoice voice =
                        new MixerVoice(mixer, sound, source.open(firstFrame, looping), firstFrame, sampleRate);
                voice.adjust(volume, pitch, pan);
                start(voice);
                return voice;
            }

            @Override
            public void close() {
                // The samples go with the last reference to them.
            }
        };
    }

    @Override
    public boolean isLocked() {
        // Nothing tells of the end of a refusal, and a locked game starts no sound that would ask again.
        if (SystemClock.uptimeMillis() >= askAgainAt) {
            update();
        }
        return focusElsewhere;
    }

    @Override
    public synchronized void setMasterVolume(float volume) {
        mixer.setMasterVolume(volume);
        muted = volume == 0;
        update();
    }

    @Override
    public synchronized void setPaused(boolean nowPaused) {
        paused = nowPaused;
        update();
    }

    /** Lets the UI thread silence the game at once, however long the frame under way takes. */
    synchronized void setShown(boolean nowShown) {
        shown = nowShown;
        update();
    }

    @Override
    public synchronized void close() {
        setShown(false);
        mixer.close();
    }

    /** Brings the focus and the mixer into line. A request that was refused is made again. */
    synchronized void update() {
        if (!shown || paused) {
            // At once, since giving up the focus is a call to another process.
            mixer.setRunning(false);
        }
        boolean wantsFocus = shown && !paused && !muted && hasSounded;
        if (wantsFocus && !focusRequested) {
            int answer = system.requestAudioFocus(focusRequest);
            focusRequested = answer != AudioManager.AUDIOFOCUS_REQUEST_FAILED;
            focusElsewhere = answer != AudioManager.AUDIOFOCUS_REQUEST_GRANTED;
        } else if (!wantsFocus) {
            if (focusRequested) {
                system.abandonAudioFocusRequest(focusRequest);
            }
            focusRequested = false;
            focusElsewhere = false;
        }
        askAgainAt = wantsFocus && !focusRequested ? SystemClock.uptimeMillis() + ASK_AGAIN_MILLIS : NEVER;
        mixer.setRunning(shown && !paused && !focusElsewhere);
    }

    private synchronized void start(MixerVoice voice) {
        hasSounded = true;
        update();
        mixer.add(voice);
    }

    /** After a loss for good the request stands, so that the game does not snatch the focus back until it is resumed. */
    private synchronized void focusChanged(int change) {
        // The system does the ducking itself.
        if (focusRequested && change != AudioManager.AUDIOFOCUS_LOSS_TRANSIENT_CAN_DUCK) {
            focusElsewhere = change != AudioManager.AUDIOFOCUS_GAIN;
            update();
        }
    }
}
