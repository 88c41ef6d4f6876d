package dev.copra.audio.internal.format;

import java.nio.ByteBuffer;

/** One of the ways in which WAV stores samples. Each cuts them into blocks of one size that decode by themselves. */
interface WavCodec {
    int blockBytes();

    /** Returns how many frames a block of this many bytes holds. The file's last block may be short. */
    int framesIn(int bytes);

    /** Decodes the first {@code frames} of the block at {@code offset}, with the channels interleaved. */
    void decode(ByteBuffer file, int offset, int frames, short[] samples);

    static short clamp(long sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sample));
    }
}
