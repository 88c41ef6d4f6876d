package dev.copra.platform.internal;

/** The device of a machine with no sound. */
public final class SilentAudio implements AudioDevice {
    public SilentAudio() {}

    @Override
    public Clip load(String path, SoundData sound, boolean streamed) {
        return new Silence();
    }

    @Override
    public void setMasterVolume(float volume) {}

    @Override
    public void setPaused(boolean paused) {}

    @Override
    public boolean isLocked() {
        return false;
    }

    @Override
    public void close() {}

    private static final class Silence implements Clip, Voice {
        @Override
        public Voice play(int firstFrame, boolean looping, float volume, float pitch, float pan) {
            return this;
        }

        @Override
        public void close() {}

        @Override
        public void adjust(float volume, float pitch, float pan) {}

        @Override
        public double position() {
            return Double.NaN;
        }

        @Override
        public void stop() {}
    }
}
