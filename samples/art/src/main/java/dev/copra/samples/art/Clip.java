package dev.copra.samples.art;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Random;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A short mono sound, built by adding tones and noise. Times are seconds and pitches are hertz. */
final class Clip {
    private static final int RATE = 22_050;
    private static final double ATTACK = 0.005;

    private final double[] samples;

    Clip(double seconds) {
        samples = new double[(int) (seconds * RATE)];
    }

    /** Adds a soft, wooden note that glides from one pitch to another as it dies away. */
    Clip tone(double start, double length, double fromPitch, double toPitch, double volume) {
        double phase = 0;
        for (int i = 0; i < length * RATE; i++) {
            double progress = i / (length * RATE);
            phase += 2 * Math.PI * (fromPitch + (toPitch - fromPitch) * progress) / RATE;
            double wave = Math.sin(phase) + 0.25 * (1 - progress) * Math.sin(3 * phase);
            add(start, i, progress, wave * volume);
        }
        return this;
    }

    /** Adds noise with everything above a gliding pitch filtered away. */
    Clip noise(double start, double length, double fromPitch, double toPitch, double volume) {
        Random random = new Random(1);
        double level = 0;
        for (int i = 0; i < length * RATE; i++) {
            double progress = i / (length * RATE);
            double cutoff = fromPitch + (toPitch - fromPitch) * progress;
            level += (random.nextDouble(-1, 1) - level) * (1 - Math.exp(-2 * Math.PI * cutoff / RATE));
            add(start, i, progress, level * volume);
        }
        return this;
    }

    void save(Path file) throws IOException {
        ByteBuffer pcm = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (double sample : samples) {
            pcm.putShort((short) Math.round(Math.tanh(sample) * Short.MAX_VALUE));
        }
        AudioFormat format = new AudioFormat(RATE, Short.SIZE, 1, true, false);
        try (var sound = new AudioInputStream(new ByteArrayInputStream(pcm.array()), format, samples.length)) {
            AudioSystem.write(sound, AudioFileFormat.Type.WAVE, file.toFile());
        }
    }

    /** Fades in and out, because a sudden start or end is heard as a click. */
    private void add(double start, int index, double progress, double value) {
        double envelope = Math.min(1, index / (ATTACK * RATE)) * Math.pow(1 - progress, 2.5);
        samples[(int) (start * RATE) + index] += value * envelope;
    }
}
