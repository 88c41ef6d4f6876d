package dev.copra.testkit;

import dev.copra.platform.AudioDevice;
import dev.copra.platform.SoundData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sound device that makes no sound, and notes what it was asked to play. */
final class SoundLog implements AudioDevice {
    private final List<String> played = new ArrayList<>();
    private boolean audible = true;
    private boolean paused;
    private @Nullable LoggedTrack track;

    List<String> played() {
        return List.copyOf(played);
    }

    @Nullable
    String audibleMusic() {
        return track != null && track.volume > 0 && audible && !paused ? track.path : null;
    }

    @Override
    public Track playMusic(String path, SoundData sound, boolean looping, float volume) {
        track = new LoggedTrack(path, volume);
        return track;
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
    public void setPaused(boolean nowPaused) {
        paused = nowPaused;
    }

    @Override
    public void close() {}

    private final class LoggedTrack implements Track {
        private final String path;
        private float volume;

        LoggedTrack(String path, float volume) {
            this.path = path;
            this.volume = volume;
        }

        @Override
        public void setVolume(float newVolume) {
            volume = newVolume;
        }

        @Override
        public void stop() {
            track = null;
        }
    }
}
