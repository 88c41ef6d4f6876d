package dev.copra.platform;

/** A mono or stereo sound whose file the engine has checked. */
public final class SoundData {
    /** What {@link #bytes} holds. */
    public enum Encoding {
        /** Signed little-endian samples of 16 bits, with the channels interleaved. */
        PCM_16,
        /** A whole Ogg Vorbis file. */
        OGG_VORBIS
    }

    private final Encoding encoding;
    private final byte[] bytes;
    private final int channels;
    private final int sampleRate;
    private final long frames;

    /** Wraps {@code bytes} without copying them. {@code frames} counts the samples in one channel. */
    public SoundData(Encoding encoding, byte[] bytes, int channels, int sampleRate, long frames) {
        this.encoding = encoding;
        this.bytes = bytes;
        this.channels = channels;
        this.sampleRate = sampleRate;
        this.frames = frames;
    }

    public Encoding encoding() {
        return encoding;
    }

    public byte[] bytes() {
        return bytes;
    }

    public int channels() {
        return channels;
    }

    public int sampleRate() {
        return sampleRate;
    }

    public double seconds() {
        return (double) frames / sampleRate;
    }
}
