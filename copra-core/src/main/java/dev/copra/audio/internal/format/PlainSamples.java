package dev.copra.audio.internal.format;

import java.nio.ByteBuffer;

/** Samples that each stand alone, so that a block is one frame. {@code width} is a sample's size in bytes. */
record PlainSamples(Kind kind, int width, int channels) implements WavCodec {
    enum Kind {
        INTEGER,
        FLOAT,
        A_LAW,
        MU_LAW
    }

    @Override
    public int blockBytes() {
        return width * channels;
    }

    @Override
    public int framesIn(int bytes) {
        return bytes / blockBytes();
    }

    @Override
    public void decode(ByteBuffer file, int offset, int frames, short[] samples) {
        for (int channel = 0, at = offset; channel < channels; channel++, at += width) {
            samples[channel] = switch (kind) {
                // Only 8-bit samples are unsigned. Wider ones keep their top two bytes.
                case INTEGER -> width == 1 ? (short) ((file.get(at) ^ 0x80) << 8) : file.getShort(at + width - 2);
                case FLOAT -> fromFloat(width == Float.BYTES ? file.getFloat(at) : file.getDouble(at));
                case A_LAW -> fromALaw(file.get(at) ^ 0x55);
                case MU_LAW -> fromMuLaw(~file.get(at));
            };
        }
    }

    private static short fromFloat(double sample) {
        return Double.isNaN(sample) ? 0 : WavCodec.clamp(Math.round(Math.max(-1, Math.min(1, sample)) * 32_768));
    }

    private static short fromALaw(int code) {
        int exponent = (code >> 4) & 7;
        int fraction = ((code & 15) << 4) + 8;
        int size = exponent == 0 ? fraction : (fraction + 256) << (exponent - 1);
        return (short) ((code & 0x80) != 0 ? size : -size);
    }

    private static short fromMuLaw(int code) {
        int bias = 132;
        int size = ((((code & 15) << 3) + bias) << ((code >> 4) & 7)) - bias;
        return (short) ((code & 0x80) != 0 ? -size : size);
    }
}
