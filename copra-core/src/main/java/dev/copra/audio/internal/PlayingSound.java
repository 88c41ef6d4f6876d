package dev.copra.audio.internal;

import dev.copra.audio.Playback;
import dev.copra.audio.Sound;
import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.PlatformEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The truth about one playing of a sound. The device's voice is only a copy, which is thrown away at a pause or a seek
 * and made again from here.
 */
public final class PlayingSound implements Playback {
    private static final int NO_VOICE = 0;
    private static final float MIN_PITCH = 0.125f;
    private static final float MAX_PITCH = 8;

    private final GameThread thread;
    private final MixBus bus;
    private final LoadedSound sound;
    private final boolean looping;
    private final Playhead playhead;
    private final Fade volume = new Fade();
    private final Fade envelope = new Fade();
    private final DriftFilter driftFilter = new DriftFilter();
    private final List<Runnable> callbacks = new ArrayList<>(0);
    private float pitch = 1;
    private float pan;
    private boolean active = true;
    private boolean paused;
    private boolean pausedByBus;
    private boolean fadingOut;
    private boolean dropped;
    private boolean hasHadVoice;
    // Whether it was running from this place at the last flush. If not, the time since was not spent playing it.
    private boolean underWay;

    private AudioDevice.@Nullable Voice voice;
    private int voiceNumber;
    private float sentVolume;
    private boolean adjusted;

    /** Whether it is to have a voice, as {@link VoiceLimit} last decided. */
    boolean granted;

    PlayingSound(GameThread thread, MixBus bus, LoadedSound sound, boolean looping) {
        sound.beginPlaying();
        this.thread = thread;
        this.bus = bus;
        this.sound = sound;
        this.looping = looping;
        playhead = new Playhead(sound.duration(), looping);
    }

    static float checkPitch(float pitch) {
        return Require.within(MIN_PITCH, MAX_PITCH, pitch, "pitch");
    }

    @Override
    public Sound sound() {
        return sound;
    }

    @Override
    public Playback setVolume(float newVolume) {
        return fadeTo(newVolume, 0);
    }

    @Override
    public float getVolume() {
        return volume.value();
    }

    @Override
    public Playback setPitch(float newPitch) {
        thread.check();
        pitch = checkPitch(newPitch);
        adjusted = true;
        return this;
    }

    @Override
    public float getPitch() {
        return pitch;
    }

    @Override
    public Playback setPan(float newPan) {
        thread.check();
        pan = Require.within(-1, 1, newPan, "pan");
        adjusted = true;
        return this;
    }

    @Override
    public float getPan() {
        return pan;
    }

    @Override
    public Playback fadeTo(float newVolume, float seconds) {
        thread.check();
        volume.start(newVolume, seconds);
        return this;
    }

    @Override
    public Playback fadeIn(float seconds) {
        thread.check();
        Require.notNegative(seconds, "seconds");
        // One that is on its way out turns round where it is.
        envelope.set(fadingOut ? envelope.value() : 0);
        envelope.start(1, seconds);
        fadingOut = false;
        return this;
    }

    @Override
    public Playback fadeOut(float seconds) {
        thread.check();
        envelope.start(0, seconds);
        fadingOut = true;
        if (envelope.isDone()) {
            cancel();
        }
        return this;
    }

    @Override
    public Playback pause() {
        thread.check();
        paused = true;
        return this;
    }

    @Override
    public Playback resume() {
        thread.check();
        paused = false;
        return this;
    }

    @Override
    public boolean isPaused() {
        return paused;
    }

    @Override
    public Playback seek(double seconds) {
        thread.check();
        Require.notNegative((float) seconds, "seconds");
        if (active) {
            stopVoice();
            playhead.seek(seconds);
            underWay = false;
        }
        return this;
    }

    @Override
    public double getPosition() {
        return playhead.position();
    }

    @Override
    public boolean isLooping() {
        return looping;
    }

    @Override
    public Playback onFinish(Runnable callback) {
        thread.check();
        Objects.requireNonNull(callback, "callback");
        if (active) {
            callbacks.add(callback);
        }
        return this;
    }

    @Override
    public void cancel() {
        thread.check();
        callbacks.clear();
        if (active) {
            stopVoice();
            end();
        }
    }

    @Override
    public boolean isActive() {
        return active;
    }

    public boolean isMusic() {
        return bus instanceof MusicBus;
    }

    /** Returns the volume at which the device plays it, before the master volume, or 0 if it has no voice. */
    public float heardVolume() {
        return voice == null ? 0 : sentVolume;
    }

    boolean isFadingOut() {
        return fadingOut;
    }

    boolean isHeld() {
        return paused || pausedByBus;
    }

    void setPausedByBus(boolean held) {
        pausedByBus = held;
    }

    /** Tells whether it would still be wanted later, if it could not be heard now. */
    boolean canWait() {
        return looping || isMusic();
    }

    boolean wantsVoice() {
        return !isHeld() && !dropped && !playhead.isAtEnd();
    }

    double secondsLeft() {
        return playhead.remaining() / pitch;
    }

    /** Goes without a voice: for now if it can wait, and otherwise for good. */
    void refuseVoice() {
        granted = false;
        dropped = !canWait();
    }

    /** Moves on by a frame's time. */
    void advance(double seconds) {
        boolean running = underWay && !isHeld();
        if (running) {
            playhead.advance(seconds * pitch);
            volume.advance(seconds);
        }
        // What is on its way out must not linger because it is held.
        if (running || fadingOut) {
            envelope.advance(seconds);
        }
    }

    boolean isOver() {
        return (fadingOut && envelope.isDone()) || (playhead.isAtEnd() && !isHeld());
    }

    /** Ends one that {@link #isOver}. At the sound's end the device, which may be a little behind, plays out the rest. */
    void finish() {
        if (!playhead.isAtEnd()) {
            cancel();
            return;
        }
        voice = null;
        end();
        for (int i = 0; i < callbacks.size(); i++) {
            callbacks.get(i).run();
        }
        callbacks.clear();
    }

    /** Makes the device match, and returns whether the sound has just been given its first voice. */
    boolean updateVoice(boolean locked, boolean hushed) {
        underWay = !isHeld() && !(locked && canWait());
        float level = volume.value() * envelope.value() * bus.level();
        boolean first = granted && !hasHadVoice;
        if (granted && voiceNumber == NO_VOICE) {
            voiceNumber = bus.nextVoiceNumber();
            hasHadVoice = true;
        }
        if (!granted) {
            stopVoice();
        } else if (voice == null) {
            voice = hushed ? null : sound.startVoice(playhead.position(), looping, level, pitch, pan);
        } else if (adjusted || level != sentVolume) {
            voice.adjust(level, pitch, pan);
        }
        sentVolume = level;
        adjusted = false;
        return first;
    }

    /** Gives it a new voice at the same place. Its number stays, so that the game can see no difference. */
    void renewVoice() {
        if (voice != null) {
            voice.stop();
            voice = sound.startVoice(playhead.position(), looping, sentVolume, pitch, pan);
        }
    }

    /** Reports a device that has drifted. This is the only look at it, and it changes nothing that a game can see. */
    void reportDrift(Consumer<PlatformEvent> inbox) {
        double drift = pitch * driftFilter.filter(voice == null ? 0 : playhead.driftOf(voice.position()) / pitch);
        if (drift != 0) {
            inbox.accept(new PlatformEvent.SoundDrift(voiceNumber, drift));
        }
    }

    void correct(PlatformEvent.SoundDrift drift) {
        if (voiceNumber != NO_VOICE && voiceNumber == drift.voice()) {
            playhead.correct(drift.seconds());
        }
    }

    private void stopVoice() {
        if (voice != null) {
            voice.stop();
            voice = null;
        }
        if (voiceNumber != NO_VOICE) {
            voiceNumber = NO_VOICE;
            playhead.seek(playhead.position());
        }
    }

    private void end() {
        active = false;
        bus.remove(this);
        sound.endPlaying();
    }
}
