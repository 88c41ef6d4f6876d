package dev.copra.platform.internal;

/**
 * A mono or stereo sound whose file the engine has checked and measured. A frame is one sample of each channel. Any
 * thread may use it.
 *
 * <p>A device decodes {@linkplain #excerpt excerpts}, never the game's file. So tags, seeking and the padding that
 * encoders add are dealt with once, and every platform's decoder arrives at the same frames.
 */
public interface SoundData {
    /** What an excerpt's bytes hold. */
    enum Encoding {
        /** Signed little-endian samples of 16 bits, with the channels interleaved. */
        PCM_16,
        /** An Ogg Vorbis file. */
        OGG_VORBIS,
        /** MP3 frames, with no tag. */
        MP3
    }

    Encoding encoding();

    int channels();

    int sampleRate();

    int frames();

    /** Returns how much memory this holds. */
    int byteCount();

    /** Cuts out {@code count} frames, at least one, in a form that can be decoded by itself. */
    Excerpt excerpt(int firstFrame, int count);

    default double seconds() {
        return (double) frames() / sampleRate();
    }

    /**
     * A stretch of a sound.
     *
     * @param skip how many decoded frames come before the wanted ones
     * @param frames how many are wanted
     * @param decodedFrames how many a decoder that drops nothing yields
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    record Excerpt(byte[] bytes, int skip, int frames, int decodedFrames) {}
}
