package dev.copra.audio.internal.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Writes a WAV in IMA ADPCM, the smallest form that the engine decodes with no help from a platform. */
public final class AdpcmWriter {
    private static final int HEADER_BYTES = 60;
    private static final int CHANNEL_BLOCK_BYTES = 512;

    private AdpcmWriter() {}

    /** Takes interleaved samples. The file reads back with exactly as many. */
    public static byte[] write(short[] samples, int channels, int sampleRate) {
        ImaAdpcm codec = new ImaAdpcm(CHANNEL_BLOCK_BYTES * channels, channels);
        int frames = samples.length / channels;
        int blockFrames = codec.framesIn(codec.blockBytes());
        int blocks = (frames + blockFrames - 1) / blockFrames;
        int dataBytes = blocks * codec.blockBytes();

        ByteBuffer file = ByteBuffer.allocate(HEADER_BYTES + dataBytes).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF"))
                .putInt(file.capacity() - 8)
                .put(ascii("WAVEfmt "))
                .putInt(20);
        file.putShort((short) WavFile.IMA_ADPCM).putShort((short) channels).putInt(sampleRate);
        file.putInt(sampleRate * codec.blockBytes() / blockFrames).putShort((short) codec.blockBytes());
        file.putShort((short) 4).putShort((short) 2).putShort((short) blockFrames);
        file.put(ascii("fact")).putInt(4).putInt(frames);
        file.put(ascii("data")).putInt(dataBytes);
        int[] stepIndices = new int[channels];
        for (int block = 0; block < blocks; block++) {
            codec.encode(samples, block * blockFrames, stepIndices, file, HEADER_BYTES + block * codec.blockBytes());
        }
        return file.array();
    }

    private static byte[] ascii(String tag) {
        return tag.getBytes(StandardCharsets.US_ASCII);
    }
}
