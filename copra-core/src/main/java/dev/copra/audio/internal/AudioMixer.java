package dev.copra.audio.internal;

import dev.copra.assets.internal.AssetLoader;
import dev.copra.audio.Audio;
import dev.copra.audio.Bus;
import dev.copra.audio.Music;
import dev.copra.audio.Playback;
import dev.copra.audio.Sound;
import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.PlatformEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Follows sounds on the frames' clock, and makes the device match. What the device has to say, that it is locked or has
 * drifted, goes round through the inbox, so a replay sees each sound end in the same frame.
 *
 * <p>In a frame the engine calls {@link #reportLock} before it empties the inbox, {@link #tick} before the updates, and
 * {@link #flush} last.
 */
public final class AudioMixer implements Audio {
    private static final int DEFAULT_VOICES = 32;
    private static final int MAX_VOICES = 128;

    private final GameThread thread;
    private final AssetLoader assets;
    private final AudioDevice device;
    private final MixBus effects;
    private final MusicBus music;
    private final List<PlayingSound> over = new ArrayList<>();
    private Consumer<PlatformEvent> inbox = event -> {};
    private Consumer<PlayingSound> startListener = sound -> {};
    private int voicesStarted;
    private int voiceLimit = DEFAULT_VOICES;
    private float masterVolume = 1;
    private boolean muted;
    private boolean suspended;
    private boolean hushed;
    private boolean locked;
    private boolean reportedLocked;

    public AudioMixer(GameThread thread, AssetLoader assets, AudioDevice device) {
        this.thread = thread;
        this.assets = assets;
        this.device = device;
        assets.provide(AudioDevice.class, device);
        effects = new MixBus(thread, this::nextVoiceNumber);
        music = new MusicBus(thread, this::nextVoiceNumber, assets);
    }

    @Override
    public Playback play(String path) {
        return play(preload(path));
    }

    @Override
    public Playback play(String path, float volume, float pitch) {
        Require.within(0, 1, volume, "volume");
        PlayingSound.checkPitch(pitch);
        return play(path).setVolume(volume).setPitch(pitch);
    }

    @Override
    public Playback play(Sound sound) {
        return effects.add(sound, false);
    }

    @Override
    public Playback loop(String path) {
        return loop(preload(path));
    }

    @Override
    public Playback loop(Sound sound) {
        return effects.add(sound, true);
    }

    @Override
    public Sound preload(String path) {
        return assets.load(path, Sound.TYPE);
    }

    @Override
    public Bus effects() {
        return effects;
    }

    @Override
    public Music music() {
        return music;
    }

    @Override
    public void stopAll() {
        effects.stop();
        music.stop();
    }

    @Override
    public void setMasterVolume(float volume) {
        thread.check();
        masterVolume = Require.within(0, 1, volume, "volume");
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
        if (voices < 1 || voices > MAX_VOICES) {
            throw new IllegalArgumentException(
                    "The voice limit must be from 1 to " + MAX_VOICES + ", but is " + voices + ".");
        }
        voiceLimit = voices;
    }

    @Override
    public int getVoiceLimit() {
        return voiceLimit;
    }

    @Override
    public boolean isLocked() {
        return locked;
    }

    /** Says where to post news of the device, which must come back to {@link #handle}. */
    public void reportTo(Consumer<PlatformEvent> poster) {
        inbox = poster;
    }

    /** Calls back as each sound is first given a voice. */
    public void onStart(Consumer<PlayingSound> listener) {
        startListener = listener;
    }

    /** Returns the active effects and then the active music, each in the order of their starts. */
    public List<PlayingSound> sounds() {
        List<PlayingSound> all = new ArrayList<>(effects.sounds);
        all.addAll(music.sounds);
        return all;
    }

    public void reportLock() {
        if (device.isLocked() != reportedLocked) {
            reportedLocked = !reportedLocked;
            inbox.accept(new PlatformEvent.SoundLock(reportedLocked));
        }
    }

    public void handle(PlatformEvent.SoundNews news) {
        if (news instanceof PlatformEvent.SoundLock lock) {
            locked = lock.locked();
        } else if (news instanceof PlatformEvent.SoundDrift drift) {
            for (PlayingSound sound : sounds()) {
                sound.correct(drift);
            }
        }
    }

    /** Moves sounds on by a frame's time, unscaled and whether or not the game is paused, and runs their callbacks. */
    public void tick(double realSeconds) {
        if (suspended) {
            return;
        }
        over.clear();
        effects.advance(realSeconds, over);
        music.advance(realSeconds, over);
        reportDrift(effects);
        reportDrift(music);
        for (int i = 0; i < over.size(); i++) {
            // An earlier callback may have stopped or rewound it.
            if (over.get(i).isActive() && over.get(i).isOver()) {
                over.get(i).finish();
            }
        }
    }

    /** Tells the device what has changed. */
    public void flush() {
        flush(effects, voiceLimit);
        flush(music, MusicBus.MOST_PIECES);
    }

    /** Keeps new voices from the device, unknown to the game. Afterwards, each starts from where it has got to. */
    public void setHushed(boolean nowHushed) {
        hushed = nowHushed;
    }

    /** Starts a sound's voices again where they have got to, after its samples have been exchanged. */
    public void renewVoicesOf(Sound changed) {
        for (PlayingSound playing : sounds()) {
            if (playing.sound() == changed) {
                playing.renewVoice();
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

    private void flush(MixBus bus, int limit) {
        VoiceLimit.share(bus.sounds, locked ? 0 : limit);
        for (int i = 0; i < bus.sounds.size(); i++) {
            if (bus.sounds.get(i).updateVoice(locked, hushed)) {
                startListener.accept(bus.sounds.get(i));
            }
        }
    }

    private void reportDrift(MixBus bus) {
        for (int i = 0; i < bus.sounds.size(); i++) {
            bus.sounds.get(i).reportDrift(inbox);
        }
    }

    private int nextVoiceNumber() {
        return ++voicesStarted;
    }
}
