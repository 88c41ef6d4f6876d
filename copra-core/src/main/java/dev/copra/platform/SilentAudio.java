package dev.copra.platform;

/** The device of a machine with no sound. */
public final class SilentAudio implements AudioDevice {
    public SilentAudio() {}

    @Override
    public Clip load(String path, SoundData sound) {
        return (voice, volume, pitch) -> {};
    }

    @Override
    public void stop(int voice) {}

    @Override
    public Track playMusic(String path, SoundData sound, boolean looping, float volume) {
        return new Track() {
            @Override
            public void setVolume(float newVolume) {}

            @Override
            public void stop() {}
        };
    }

    @Override
    public void setMasterVolume(float volume) {}

    @Override
    public void setPaused(boolean paused) {}

    @Override
    public void close() {}
}
