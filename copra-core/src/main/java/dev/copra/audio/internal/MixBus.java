package dev.copra.audio.internal;

import dev.copra.audio.Bus;
import dev.copra.audio.Sound;
import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;

/** A volume, and the active sounds under it in the order of their starts. */
public sealed class MixBus implements Bus permits MusicBus {
    final GameThread thread;
    final List<PlayingSound> sounds = new ArrayList<>();
    private final IntSupplier voiceNumbers;
    private final Fade volume = new Fade();
    private boolean muted;

    MixBus(GameThread thread, IntSupplier voiceNumbers) {
        this.thread = thread;
        this.voiceNumbers = voiceNumbers;
    }

    @Override
    public final void setVolume(float newVolume) {
        fadeTo(newVolume, 0);
    }

    @Override
    public final float getVolume() {
        return volume.value();
    }

    @Override
    public final void fadeTo(float newVolume, float seconds) {
        thread.check();
        volume.start(newVolume, seconds);
    }

    @Override
    public final void setMuted(boolean nowMuted) {
        thread.check();
        muted = nowMuted;
    }

    @Override
    public final boolean isMuted() {
        return muted;
    }

    @Override
    public final void pause() {
        setPaused(true);
    }

    @Override
    public final void resume() {
        setPaused(false);
    }

    @Override
    public final void stop() {
        fadeOut(0);
    }

    @Override
    public final void fadeOut(float seconds) {
        thread.check();
        Require.notNegative(seconds, "seconds");
        for (int i = sounds.size() - 1; i >= 0; i--) {
            sounds.get(i).fadeOut(seconds);
        }
    }

    @Override
    public final boolean isPlaying() {
        for (int i = 0; i < sounds.size(); i++) {
            if (!sounds.get(i).isHeld()) {
                return true;
            }
        }
        return false;
    }

    final PlayingSound add(Sound sound, boolean looping) {
        thread.check();
        PlayingSound playing =
                new PlayingSound(thread, this, (LoadedSound) Objects.requireNonNull(sound, "sound"), looping);
        sounds.add(playing);
        return playing;
    }

    final void remove(PlayingSound sound) {
        sounds.remove(sound);
    }

    final float level() {
        return muted ? 0 : volume.value();
    }

    final int nextVoiceNumber() {
        return voiceNumbers.getAsInt();
    }

    /** Moves on by a frame's time, and adds the sounds that are over to {@code over}. */
    final void advance(double seconds, List<PlayingSound> over) {
        volume.advance(seconds);
        for (int i = 0; i < sounds.size(); i++) {
            PlayingSound sound = sounds.get(i);
            sound.advance(seconds);
            if (sound.isOver()) {
                over.add(sound);
            }
        }
    }

    private void setPaused(boolean paused) {
        thread.check();
        for (int i = 0; i < sounds.size(); i++) {
            sounds.get(i).setPausedByBus(paused);
        }
    }
}
