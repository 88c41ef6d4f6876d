package dev.copra.testkit;

import dev.copra.platform.AudioDevice;
import dev.copra.platform.SoundData;
import java.util.ArrayList;
import java.util.List;

/** A sound device that makes no sound, and notes what it was asked to play. */
final class SoundLog implements AudioDevice {
    private final List<String> played = new ArrayList<>();
    private boolean audible = true;

    List<String> played() {
        return List.copyOf(played);
    }

    @Override
    public Clip load(String path, SoundData sound) {
        return (voice, volume, pitch) -> {
            if (audible) {
                played.add(path);
            }
        };
    }

    @Override
    public void stop(int voice) {}

    @Override
    public void setMasterVolume(float volume) {
        audible = volume > 0;
    }

    @Override
    public void setPaused(boolean paused) {}

    @Override
    public void close() {}
}
