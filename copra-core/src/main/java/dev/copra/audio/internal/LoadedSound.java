package dev.copra.audio.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.assets.internal.OpenFile;
import dev.copra.audio.Sound;
import dev.copra.audio.internal.format.SoundFile;
import dev.copra.math.internal.Limit;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundStream;

/** A sound on the device. It stays there until its asset has been released and its last playing is over. */
public final class LoadedSound implements Sound {
    private final String path;
    private SoundData data;
    private AudioDevice.Clip clip;
    private int playings;
    private boolean released;

    private LoadedSound(String path, SoundData data, AudioDevice.Clip clip) {
        this.path = path;
        this.data = data;
        this.clip = clip;
    }

    public static AssetType<Sound> type(String kind, boolean streamed) {
        return AssetType.of(kind, file -> SoundFile.read(file.bytes()), (file, data) -> load(file, data, streamed));
    }

    private static Sound load(AssetFile file, SoundData data, boolean wantsStream) {
        // What a stream would hold ready anyway is better decoded once.
        boolean streamed = wantsStream && data.seconds() > SoundStream.SHORTEST_SECONDS;
        long samples = (long) data.frames() * data.channels();
        if (!streamed && !Limit.WHOLE_SOUND.allows(samples)) {
            throw file.error("it lasts " + (int) data.seconds() + " seconds, which is over " + Limit.WHOLE_SOUND
                    + ". Play it as music, or load it as Sound.STREAMED.");
        }
        AudioDevice device = data.frames() == 0 ? new SilentAudio() : OpenFile.service(file, AudioDevice.class);
        LoadedSound sound = new LoadedSound(file.path(), data, device.load(file.path(), data, streamed));
        file.countMemory(data.byteCount() + (streamed ? 0 : samples * Short.BYTES));
        file.onRelease(sound::release);
        return sound;
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public double duration() {
        return data.seconds();
    }

    @Override
    public int sampleRate() {
        return data.sampleRate();
    }

    @Override
    public int channels() {
        return data.channels();
    }

    @Override
    public String toString() {
        return "Sound \"" + path + "\"";
    }

    /** Tells whether it can take another's samples without moving the end of a playing that is under way. */
    public boolean canTradeWith(LoadedSound other) {
        return playings == 0 || duration() == other.duration();
    }

    /** Exchanges samples with another sound. Voices keep what they had until {@link AudioMixer#renewVoicesOf}. */
    public void tradeWith(LoadedSound other) {
        SoundData ownData = data;
        AudioDevice.Clip ownClip = clip;
        data = other.data;
        clip = other.clip;
        other.data = ownData;
        other.clip = ownClip;
    }

    void beginPlaying() {
        if (released) {
            throw new IllegalStateException("The sound \"" + path + "\" was released when its scope ended."
                    + " Load it again, or load it in a scope that lasts longer.");
        }
        playings++;
    }

    void endPlaying() {
        playings--;
        closeIfUnused();
    }

    AudioDevice.Voice startVoice(double seconds, boolean looping, float volume, float pitch, float pan) {
        int frame = (int) Math.min(Math.round(seconds * data.sampleRate()), Math.max(0, data.frames() - 1));
        return clip.play(frame, looping, volume, pitch, pan);
    }

    private void release() {
        released = true;
        closeIfUnused();
    }

    private void closeIfUnused() {
        if (released && playings == 0) {
            clip.close();
        }
    }
}
