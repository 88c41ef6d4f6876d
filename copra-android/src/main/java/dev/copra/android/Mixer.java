package dev.copra.android;

import dev.copra.platform.AudioDevice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sums what is playing. It is all that the audio thread shares with the others. */
final class Mixer {
    private final @Nullable Voice[] effects = new Voice[AudioDevice.VOICES];
    private final List<Voice> music = new ArrayList<>();
    private float masterVolume = 1;
    private boolean running;
    private boolean closed;

    synchronized void setEffect(int number, @Nullable Voice voice) {
        effects[number] = voice;
        notifyAll();
    }

    synchronized void stopEffects() {
        Arrays.fill(effects, null);
    }

    synchronized void addMusic(Voice voice) {
        music.add(voice);
        notifyAll();
    }

    synchronized void removeMusic(Voice voice) {
        music.remove(voice);
        voice.stop();
    }

    synchronized void setMasterVolume(float volume) {
        masterVolume = volume;
    }

    synchronized void setRunning(boolean nowRunning) {
        running = nowRunning;
        notifyAll();
    }

    synchronized boolean isRunning() {
        return running && !closed;
    }

    synchronized void close() {
        closed = true;
        music.forEach(Voice::stop);
        notifyAll();
    }

    /** Waits until there is something to play, and returns false if there never will be. */
    synchronized boolean awaitSound() throws InterruptedException {
        while (!closed && !(running && isBusy())) {
            wait();
        }
        return !closed;
    }

    /** Fills a block of interleaved stereo from -1 to 1, and returns whether anything was playing. */
    synchronized boolean mix(float[] block) {
        Arrays.fill(block, 0);
        if (!isRunning() || !isBusy()) {
            return false;
        }
        for (int i = 0; i < effects.length; i++) {
            Voice voice = effects[i];
            if (voice != null && !voice.addTo(block)) {
                effects[i] = null;
            }
        }
        for (int i = music.size() - 1; i >= 0; i--) {
            if (!music.get(i).addTo(block)) {
                music.remove(i);
            }
        }
        float scale = masterVolume / -Short.MIN_VALUE;
        for (int i = 0; i < block.length; i++) {
            block[i] = Math.max(-1, Math.min(1, block[i] * scale));
        }
        return true;
    }

    private boolean isBusy() {
        for (Voice voice : effects) {
            if (voice != null) {
                return true;
            }
        }
        return !music.isEmpty();
    }
}
