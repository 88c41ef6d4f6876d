package dev.copra.android;

import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioTrack;
import android.os.Process;
import java.util.function.Consumer;

/** The audio thread's work: feeds the mix to an AudioTrack, which is open only while there is something to hear. */
final class AudioOutput implements Runnable {
    private static final int BLOCK_FRAMES = 192;

    /** Opening a track takes long enough to hear, so one stays open through a lull. */
    private static final int LONGEST_LULL_SECONDS = 30;

    private final Mixer mixer;
    private final AudioAttributes attributes;
    private final int sampleRate;
    private final Consumer<String> warnings;
    private final float[] block = new float[2 * BLOCK_FRAMES];

    AudioOutput(Mixer mixer, AudioAttributes attributes, int sampleRate, Consumer<String> warnings) {
        this.mixer = mixer;
        this.attributes = attributes;
        this.sampleRate = sampleRate;
        this.warnings = warnings;
    }

    @Override
    public void run() {
        Process.setThreadPriority(Process.THREAD_PRIORITY_AUDIO);
        try {
            while (mixer.awaitSound()) {
                AudioTrack track = open();
                try {
                    play(track);
                } finally {
                    track.release();
                }
            }
        } catch (UnsupportedOperationException | IllegalStateException | InterruptedException e) {
            warnings.accept("The sound output failed (" + e + "), so the game goes on in silence.");
            mixer.close();
        }
    }

    private void play(AudioTrack track) {
        track.play();
        int silentFrames = 0;
        while (mixer.isRunning() && silentFrames < LONGEST_LULL_SECONDS * sampleRate) {
            silentFrames = mixer.mix(block) ? 0 : silentFrames + BLOCK_FRAMES;
            int result = track.write(block, 0, block.length, AudioTrack.WRITE_BLOCKING);
            if (result == AudioTrack.ERROR_DEAD_OBJECT) {
                return; // The system's audio service has restarted, and a new track will work.
            }
            if (result < 0) {
                throw new IllegalStateException("AudioTrack error " + result);
            }
        }
        // Stopping would first play out the buffer.
        track.pause();
    }

    /** The system picks the buffer's size, and enlarges it where it has no low-latency path. */
    private AudioTrack open() {
        return new AudioTrack.Builder()
                .setAudioAttributes(attributes)
                .setAudioFormat(new AudioFormat.Builder()
                        .setEncoding(AudioFormat.ENCODING_PCM_FLOAT)
                        .setSampleRate(sampleRate)
                        .setChannelMask(AudioFormat.CHANNEL_OUT_STEREO)
                        .build())
                .setPerformanceMode(AudioTrack.PERFORMANCE_MODE_LOW_LATENCY)
                .build();
    }
}
