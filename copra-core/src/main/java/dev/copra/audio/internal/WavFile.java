package dev.copra.audio.internal;

import static dev.copra.audio.internal.SoundFile.fault;
import static dev.copra.audio.internal.SoundFile.hasTag;

import dev.copra.platform.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads uncompressed WAV into 16-bit samples. */
final class WavFile {
    private static final int RIFF_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int INTEGER = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    // What a recorder leaves as the length when it writes to a pipe and cannot go back.
    private static final int UNKNOWN_LENGTH = -1;

    private WavFile() {}

    static SoundData read(byte[] content) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
        Chunk format = find(file, "fmt ");
        if (format.length() < 16) {
            throw fault("its format chunk is too short");
        }
        int encoding = file.getChar(format.start());
        if (encoding == EXTENSIBLE && format.length() >= 26) {
            encoding = file.getChar(format.start() + 24);
        }
        int channels = file.getChar(format.start() + 2);
        int sampleRate = file.getInt(format.start() + 4);
        int bits = file.getChar(format.start() + 14);
        boolean integer = encoding == INTEGER && (bits == 8 || bits == 16 || bits == 24 || bits == 32);
        if (!integer && !(encoding == FLOAT && bits == 32)) {
            throw fault("it uses WAV encoding " + encoding + " with " + bits + " bits a sample");
        }
        SoundFile.checkFormat(channels, sampleRate);

        Chunk data = find(file, "data");
        int width = bits / 8;
        int frames = data.length() / (width * channels);
        byte[] pcm = new byte[frames * channels * 2];
        for (int to = 0, from = data.start(); to < pcm.length; to += 2, from += width) {
            int sample = integer ? integerSample(file, from, width) : floatSample(file, from);
            pcm[to] = (byte) sample;
            pcm[to + 1] = (byte) (sample >> 8);
        }
        return new SoundData(SoundData.Encoding.PCM_16, pcm, channels, sampleRate, frames);
    }

    private static int integerSample(ByteBuffer file, int offset, int width) {
        // Only 8-bit samples are unsigned. Wider ones keep their top two bytes.
        return width == 1 ? ((file.get(offset) & 255) - 128) << 8 : file.getShort(offset + width - 2);
    }

    private static int floatSample(ByteBuffer file, int offset) {
        return Math.round(Math.max(-1, Math.min(1, file.getFloat(offset))) * Short.MAX_VALUE);
    }

    private static Chunk find(ByteBuffer file, String tag) throws IOException {
        int offset = RIFF_HEADER;
        while (offset <= file.limit() - CHUNK_HEADER) {
            int start = offset + CHUNK_HEADER;
            int declared = file.getInt(offset + 4);
            int length = declared == UNKNOWN_LENGTH ? file.limit() - start : declared;
            if (length < 0 || length > file.limit() - start) {
                throw fault("it is cut short in the chunk at byte " + offset);
            }
            if (hasTag(file, offset, tag)) {
                return new Chunk(start, length);
            }
            offset = start + length + (length & 1);
        }
        throw fault("it has no \"" + tag.trim() + "\" chunk");
    }

    private record Chunk(int start, int length) {}
}
