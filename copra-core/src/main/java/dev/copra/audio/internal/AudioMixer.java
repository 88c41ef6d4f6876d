package dev.copra.audio.internal;

import dev.copra.assets.internal.AssetLoader;
import dev.copra.audio.Audio;
import dev.copra.audio.Music;
import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import dev.copra.platform.AudioDevice;
import dev.copra.platform.SoundData;
import dev.copra.time.Handle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Shares the device's voices out among sounds. It follows them on the frames' clock and never asks the device, so a
 * replay sees each sound end in the same frame. The engine calls {@link #tick} once a frame.
 */
public final class AudioMixer implements Audio {
    private static final float MIN_PITCH = 0.125f;
    private static final float MAX_PITCH = 8;

    private final GameThread thread;
    private final AssetLoader assets;
    private final AudioDevice device;
    private final MusicPlayer music;
    private final Map<String, Sound> sounds = new HashMap<>();
    private final List<Playback> playing = new ArrayList<>();
    // Longest idle first: the device lags the frames' clock, and reusing a voice at once would clip a sound's tail.
    private final ArrayDeque<Integer> idleVoices = new ArrayDeque<>(AudioDevice.VOICES + 1);
    private int voiceLimit = AudioDevice.VOICES;
    private float masterVolume = 1;
    private boolean muted;
    private boolean suspended;

    public AudioMixer(GameThread thread, AssetLoader assets, AudioDevice device) {
        this.thread = thread;
        this.assets = assets;
        this.device = device;
        music = new MusicPlayer(thread, assets, device);
        for (int voice = 0; voice < AudioDevice.VOICES; voice++) {
            idleVoices.add(voice);
        }
    }

    @Override
    public Handle play(String path, float volume, float pitch) {
        thread.check();
        Require.within(0, 1, volume, "volume");
        Require.within(MIN_PITCH, MAX_PITCH, pitch, "pitch");
        Sound sound = load(path);
        stopDownTo(voiceLimit - 1);
        Playback playback = new Playback(idleVoices.removeFirst(), sound.seconds() / pitch);
        playing.add(playback);
        sound.clip().play(playback.voice, volume, pitch);
        return playback;
    }

    @Override
    public void preload(String path) {
        thread.check();
        load(path);
    }

    @Override
    public void stopAll() {
        thread.check();
        stopDownTo(0);
        music.stop();
    }

    @Override
    public Music music() {
        return music;
    }

    @Override
    public void setMasterVolume(float volume) {
        thread.check();
        Require.within(0, 1, volume, "volume");
        masterVolume = volume;
        device.setMasterVolume(muted ? 0 : masterVolume);
    }

    @Override
    public float getMasterVolume() {
        return masterVolume;
    }

    @Override
    public void setMuted(boolean muted) {
        thread.check();
        this.muted = muted;
        device.setMasterVolume(muted ? 0 : masterVolume);
    }

    @Override
    public boolean isMuted() {
        return muted;
    }

    @Override
    public void setVoiceLimit(int voices) {
        thread.check();
        if (voices < 1 || voices > AudioDevice.VOICES) {
            throw new IllegalArgumentException(
                    "The voice limit must be from 1 to " + AudioDevice.VOICES + ", but is " + voices + ".");
        }
        voiceLimit = voices;
        stopDownTo(voices);
    }

    @Override
    public int getVoiceLimit() {
        return voiceLimit;
    }

    /** Moves sounds on by a frame's time, unscaled and whether or not the game is paused. This is what ends handles. */
    public void tick(double realSeconds) {
        if (suspended) {
            return;
        }
        music.tick(realSeconds);
        for (int i = playing.size() - 1; i >= 0; i--) {
            Playback playback = playing.get(i);
            playback.secondsLeft -= realSeconds;
            if (playback.secondsLeft <= 0) {
                playback.giveUpVoice();
            }
        }
    }

    /** Holds every sound where it is, for a spell in the background. */
    public void suspend() {
        setSuspended(true);
    }

    public void resume() {
        setSuspended(false);
    }

    private void setSuspended(boolean suspended) {
        if (this.suspended != suspended) {
            this.suspended = suspended;
            device.setPaused(suspended);
        }
    }

    private Sound load(String path) {
        Sound sound = sounds.get(path);
        if (sound == null) {
            sound = assets.load(path, "a sound", (name, file) -> {
                SoundData data = SoundFile.read(file);
                return new Sound(device.load(name, data), data.seconds());
            });
            sounds.put(path, sound);
        }
        return sound;
    }

    private void stopDownTo(int count) {
        while (playing.size() > count) {
            Playback nearestItsEnd = playing.get(0);
            for (int i = 1; i < playing.size(); i++) {
                if (playing.get(i).secondsLeft < nearestItsEnd.secondsLeft) {
                    nearestItsEnd = playing.get(i);
                }
            }
            nearestItsEnd.cancel();
        }
    }

    private record Sound(AudioDevice.Clip clip, double seconds) {}

    private final class Playback implements Handle {
        private final int voice;
        private double secondsLeft;
        private boolean active = true;

        Playback(int voice, double seconds) {
            this.voice = voice;
            this.secondsLeft = seconds;
        }

        @Override
        public void cancel() {
            thread.check();
            if (active) {
                device.stop(voice);
                giveUpVoice();
            }
        }

        @Override
        public boolean isActive() {
            return active;
        }

        void giveUpVoice() {
            active = false;
            playing.remove(this);
            idleVoices.addLast(voice);
        }
    }
}
