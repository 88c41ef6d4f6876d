package dev.copra.checks.soak;

import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SoundData;

/** Hides how far a device's voices have come. That depends on its thread, and a seed would no longer repeat a run. */
record UntimedAudio(AudioDevice device) implements AudioDevice {
    @Override
    public Clip load(String path, SoundData sound, boolean streamed) {
        return new UntimedClip(device.load(path, sound, streamed));
    }

    @Override
    public void setMasterVolume(float volume) {
        device.setMasterVolume(volume);
    }

    @Override
    public void setPaused(boolean paused) {
        device.setPaused(paused);
    }

    @Override
    public boolean isLocked() {
        return device.isLocked();
    }

    @Override
    public void close() {
        device.close();
    }

    private record UntimedClip(Clip clip) implements Clip {
        @Override
        public Voice play(int firstFrame, boolean looping, float volume, float pitch, float pan) {
            return new UntimedVoice(clip.play(firstFrame, looping, volume, pitch, pan));
        }

        @Override
        public void close() {
            clip.close();
        }
    }

    private record UntimedVoice(Voice voice) implements Voice {
        @Override
        public void adjust(float volume, float pitch, float pan) {
            voice.adjust(volume, pitch, pan);
        }

        @Override
        public double position() {
            return Double.NaN;
        }

        @Override
        public void stop() {
            voice.stop();
        }
    }
}
