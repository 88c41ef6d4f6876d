package dev.copra.audio.internal.format;

import dev.copra.platform.internal.SoundData;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The samples of a WAV file. They stay as they were saved, and become 16-bit only as they are asked for. */
final class PcmSound implements SoundData {
    private final ByteBuffer file;
    private final int start;
    private final int end;
    private final WavCodec codec;
    private final int channels;
    private final int sampleRate;
    private final int frames;

    PcmSound(ByteBuffer file, int start, int end, WavCodec codec, int channels, int sampleRate, int frames) {
        this.file = file;
        this.start = start;
        this.end = end;
        this.codec = codec;
        this.channels = channels;
        this.sampleRate = sampleRate;
        this.frames = frames;
    }

    @Override
    public Encoding encoding() {
        return Encoding.PCM_16;
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public int sampleRate() {
        return sampleRate;
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public int byteCount() {
        return file.limit();
    }

    @Override
    public Excerpt excerpt(int firstFrame, int count) {
        ByteBuffer pcm = ByteBuffer.allocate(count * channels * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        int blockBytes = codec.blockBytes();
        int blockFrames = codec.framesIn(blockBytes);
        short[] block = new short[blockFrames * channels];
        int at = start + firstFrame / blockFrames * blockBytes;
        for (int sample = firstFrame % blockFrames * channels; pcm.hasRemaining(); sample = 0, at += blockBytes) {
            codec.decode(file, at, codec.framesIn(Math.min(blockBytes, end - at)), block);
            while (sample < block.length && pcm.hasRemaining()) {
                pcm.putShort(block[sample++]);
            }
        }
        return new Excerpt(pcm.array(), 0, count, count);
    }
}
