package dev.copra.android;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sums what is playing. Its lock also guards the voices. */
final class Mixer {
    private final List<MixerVoice> voices = new ArrayList<>();
    private float masterVolume = 1;
    private boolean running;
    private boolean closed;

    synchronized void add(MixerVoice voice) {
        if (closed) {
            voice.abandon();
        } else {
            voices.add(voice);
            notifyAll();
        }
    }

    /** Ends a voice: with a short fade if it is being heard, and otherwise at once. */
    synchronized void stop(MixerVoice voice) {
        if (running) {
            voice.fadeAway();
        } else {
            voices.remove(voice);
            voice.abandon();
        }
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
        voices.forEach(MixerVoice::abandon);
        voices.clear();
        notifyAll();
    }

    /** Waits until there is something to play, and returns false if there never will be. */
    synchronized boolean awaitSound() throws InterruptedException {
        while (!closed && (!running || voices.isEmpty())) {
            wait();
        }
        return !closed;
    }

    /** Fills a block of interleaved stereo from -1 to 1, and returns whether anything was playing. */
    synchronized boolean mix(float[] block) {
        Arrays.fill(block, 0);
        if (!isRunning() || voices.isEmpty()) {
            return false;
        }
        for (int i = voices.size() - 1; i >= 0; i--) {
            if (!voices.get(i).addTo(block, masterVolume)) {
                voices.remove(i);
            }
        }
        for (int i = 0; i < block.length; i++) {
            block[i] = Math.max(-1, Math.min(1, block[i] / -Short.MIN_VALUE));
        }
        return true;
    }
}
