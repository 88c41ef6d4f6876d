package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.AL10.*;

import dev.copra.platform.internal.AudioDevice;
import java.io.IOException;

/**
 * One source. The game thread only leaves its wishes in fields, and the audio thread carries them out in
 * {@link #service}.
 */
final class OpenAlVoice implements AudioDevice.Voice {
    /** Where a source gets its samples. Only the audio thread calls it. */
    interface Feed {
        /** Gives the source whatever is ready, and starts it if it should. Returns false once all has been played. */
        boolean supply(int source, float pitch) throws IOException;

        /** Returns how far into the sound the source has come. */
        double seconds(int source);

        /** Frees what it holds, after the source has been deleted. */
        void close();
    }

    private final OpenAlClip clip;
    private final Feed feed;
    private volatile float volume;
    private volatile float pitch;
    private volatile float pan;
    private volatile boolean adjusted;
    private volatile boolean stopped;
    private volatile double position = Double.NaN;
    private int source = AL_NONE;

    OpenAlVoice(OpenAlClip clip, Feed feed) {
        this.clip = clip;
        this.feed = feed;
    }

    @Override
    public void adjust(float newVolume, float newPitch, float newPan) {
        volume = newVolume;
        pitch = newPitch;
        pan = newPan;
        adjusted = true;
    }

    @Override
    public double position() {
        return position;
    }

    @Override
    public void stop() {
        stopped = true;
    }

    /** Returns false once the voice is over, and has freed itself. */
    boolean service(OpenAlOutput output) {
        position = advance(output);
        if (stopped) {
            if (source != AL_NONE) {
                alDeleteSources(source);
            }
            feed.close();
            clip.release();
            return false;
        }
        return true;
    }

    private double advance(OpenAlOutput output) {
        try {
            if (!stopped) {
                if (source == AL_NONE) {
                    source = output.createSource();
                }
                if (adjusted) {
                    adjusted = false;
                    output.setLevels(source, volume, pitch, pan);
                }
                if (feed.supply(source, pitch)) {
                    return feed.seconds(source);
                }
                stopped = true;
                return clip.sound().seconds();
            }
        } catch (IOException e) {
            clip.reportFailure(e);
        }
        stopped = true;
        return Double.NaN;
    }
}
