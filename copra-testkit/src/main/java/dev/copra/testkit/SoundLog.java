package dev.copra.testkit;

import dev.copra.audio.Audio;
import dev.copra.audio.internal.AudioMixer;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SoundData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A sound device that notes what a player would hear, and leaves the playing to another, which is usually silent. */
final class SoundLog implements AudioDevice {
    private final AudioDevice speaker;
    private final List<String> played = new ArrayList<>();
    private @Nullable AudioMixer mixer;
    private float masterVolume = 1;
    private boolean paused;
    private boolean locked;

    SoundLog(AudioDevice speaker) {
        this.speaker = speaker;
    }

    void listenTo(Audio audio) {
        mixer = (AudioMixer) audio;
        mixer.onStart(sound -> {
            // One that fades in starts at a volume of 0, and still counts.
            if (!sound.isMusic() && masterVolume > 0 && !audio.effects().isMuted()) {
                played.add(sound.sound().path());
            }
        });
    }

    void setLocked(boolean nowLocked) {
        locked = nowLocked;
    }

    List<String> played() {
        flushedMixer();
        return List.copyOf(played);
    }

    void forgetPlayed() {
        played.clear();
    }

    List<AudibleSound> audible() {
        return flushedMixer().sounds().stream()
                .map(sound -> new AudibleSound(sound, masterVolume))
                .filter(sound -> sound.volume() > 0 && !paused)
                .toList();
    }

    /** Returns the latest piece, where two are heard in a crossfade. */
    @Nullable
    String audibleMusic() {
        return audible().stream()
                .filter(AudibleSound::isMusic)
                .map(AudibleSound::path)
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    @Override
    public Clip load(String path, SoundData sound, boolean streamed) {
        return speaker.load(path, sound, streamed);
    }

    @Override
    public void setMasterVolume(float volume) {
        masterVolume = volume;
    }

    @Override
    public void setPaused(boolean nowPaused) {
        paused = nowPaused;
    }

    @Override
    public boolean isLocked() {
        return locked;
    }

    @Override
    public void close() {}

    /** A test may start a sound between frames, and ask about it at once. */
    private AudioMixer flushedMixer() {
        AudioMixer current = Objects.requireNonNull(mixer);
        current.flush();
        return current;
    }
}
