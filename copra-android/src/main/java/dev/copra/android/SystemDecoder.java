package dev.copra.android;

import android.media.MediaCodec;
import android.media.MediaDataSource;
import android.media.MediaExtractor;
import android.media.MediaFormat;
import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundData.Excerpt;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Objects;

/** Decodes with the system's codecs, which are slow to start: keep it off the game and audio threads. */
final class SystemDecoder {
    private static final long WAIT_MICROSECONDS = 5000;
    private static final int MOST_WAITS_IN_A_ROW = 1000;
    // Android's MP3 decoder drops its own delay from the start of what it yields.
    private static final int MP3_FRAMES_DROPPED = 529;

    private final short[] samples;
    private int toSkip;
    private int filled;

    private SystemDecoder(SoundData sound, Excerpt excerpt) {
        samples = new short[excerpt.frames() * sound.channels()];
        int dropped = sound.encoding() == SoundData.Encoding.MP3 ? MP3_FRAMES_DROPPED : 0;
        toSkip = (excerpt.skip() - dropped) * sound.channels();
    }

    /** Returns exactly the excerpt's frames, with the channels interleaved. */
    static short[] decode(SoundData sound, Excerpt excerpt) throws IOException {
        SystemDecoder decoder = new SystemDecoder(sound, excerpt);
        switch (sound.encoding()) {
            case PCM_16 -> decoder.take(ByteBuffer.wrap(excerpt.bytes()).order(ByteOrder.LITTLE_ENDIAN));
            case OGG_VORBIS -> decoder.run(excerpt.bytes(), MediaFormat.MIMETYPE_AUDIO_VORBIS);
            case MP3 -> decoder.run(excerpt.bytes(), MediaFormat.MIMETYPE_AUDIO_MPEG);
        }
        return decoder.samples;
    }

    private void run(byte[] file, String type) throws IOException {
        MediaExtractor packets = new MediaExtractor();
        MediaCodec codec = null;
        try {
            packets.setDataSource(new Bytes(file));
            packets.selectTrack(0);
            codec = MediaCodec.createDecoderByType(type);
            codec.configure(packets.getTrackFormat(0), null, null, 0);
            codec.start();
            pump(packets, codec);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new IOException("the system's decoder failed: " + e, e);
        } finally {
            if (codec != null) {
                codec.release();
            }
            packets.release();
        }
    }

    private void pump(MediaExtractor packets, MediaCodec codec) throws IOException {
        MediaCodec.BufferInfo info = new MediaCodec.BufferInfo();
        boolean morePackets = true;
        for (int waits = 0; waits < MOST_WAITS_IN_A_ROW; ) {
            int input = morePackets ? codec.dequeueInputBuffer(0) : -1;
            if (input >= 0) {
                morePackets = feed(packets, codec, input);
            }
            // Only when the codec is full is there nothing better to do than wait.
            int output = codec.dequeueOutputBuffer(info, input >= 0 ? 0 : WAIT_MICROSECONDS);
            waits = input >= 0 || output >= 0 ? 0 : waits + 1;
            if (output >= 0) {
                if (info.size > 0) {
                    // The codec has set the buffer's position and limit around the valid data.
                    take(Objects.requireNonNull(codec.getOutputBuffer(output)).order(ByteOrder.nativeOrder()));
                }
                codec.releaseOutputBuffer(output, false);
                if ((info.flags & MediaCodec.BUFFER_FLAG_END_OF_STREAM) != 0) {
                    return;
                }
            }
        }
        throw new IOException("the system's decoder has stopped answering");
    }

    private void take(ByteBuffer decoded) {
        ShortBuffer block = decoded.asShortBuffer();
        int skipped = Math.min(toSkip, block.remaining());
        toSkip -= skipped;
        block.position(skipped);
        int count = Math.min(block.remaining(), samples.length - filled);
        block.get(samples, filled, count);
        filled += count;
    }

    private static boolean feed(MediaExtractor packets, MediaCodec codec, int input) {
        int size = packets.readSampleData(Objects.requireNonNull(codec.getInputBuffer(input)), 0);
        if (size < 0) {
            codec.queueInputBuffer(input, 0, 0, 0, MediaCodec.BUFFER_FLAG_END_OF_STREAM);
            return false;
        }
        codec.queueInputBuffer(input, 0, size, packets.getSampleTime(), 0);
        packets.advance();
        return true;
    }

    private static final class Bytes extends MediaDataSource {
        private final byte[] file;

        Bytes(byte[] file) {
            this.file = file;
        }

        @Override
        public int readAt(long position, byte[] buffer, int offset, int size) {
            if (position >= file.length) {
                return -1;
            }
            int count = (int) Math.min(size, file.length - position);
            System.arraycopy(file, (int) position, buffer, offset, count);
            return count;
        }

        @Override
        public long getSize() {
            return file.length;
        }

        @Override
        public void close() {}
    }
}
