package dev.copra.audio.internal;

import dev.copra.assets.internal.AssetLoader;
import dev.copra.audio.Music;
import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import dev.copra.platform.AudioDevice;
import dev.copra.platform.SoundData;
import org.jspecify.annotations.Nullable;

/** Holds the device's current track and, like the mixer, follows it on the frames' clock. */
public final class MusicPlayer implements Music {
    private final GameThread thread;
    private final AssetLoader assets;
    private final AudioDevice device;
    // Kept past its end on the frames' clock: an output that was locked or slow to open is still playing it.
    private AudioDevice.@Nullable Track track;
    private double secondsLeft;
    private float volume = 1;

    MusicPlayer(GameThread thread, AssetLoader assets, AudioDevice device) {
        this.thread = thread;
        this.assets = assets;
        this.device = device;
    }

    @Override
    public void play(String path) {
        start(path, false);
    }

    @Override
    public void loop(String path) {
        start(path, true);
    }

    @Override
    public void stop() {
        thread.check();
        secondsLeft = 0;
        if (track != null) {
            track.stop();
            track = null;
        }
    }

    @Override
    public boolean isPlaying() {
        return secondsLeft > 0;
    }

    @Override
    public void setVolume(float newVolume) {
        thread.check();
        volume = Require.within(0, 1, newVolume, "volume");
        if (track != null) {
            track.setVolume(volume);
        }
    }

    @Override
    public float getVolume() {
        return volume;
    }

    void tick(double realSeconds) {
        secondsLeft -= realSeconds;
    }

    private void start(String path, boolean looping) {
        Piece piece = assets.load(path, "music", (name, file) -> new Piece(name, SoundFile.read(file)));
        stop();
        track = device.playMusic(piece.path(), piece.sound(), looping, volume);
        secondsLeft = looping ? Double.POSITIVE_INFINITY : piece.sound().seconds();
    }

    private record Piece(String path, SoundData sound) {}
}
