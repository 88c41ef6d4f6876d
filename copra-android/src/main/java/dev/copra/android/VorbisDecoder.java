package dev.copra.android;

import android.media.MediaCodec;
import android.media.MediaDataSource;
import android.media.MediaExtractor;
import android.media.MediaFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Objects;

/** Decodes Ogg Vorbis with the system's codec, which is slow to start: keep it off the game and audio threads. */
final class VorbisDecoder {
    private static final long WAIT_MICROSECONDS = 5000;

    /** Takes blocks of 16-bit samples, and may wait for room. */
    interface Sink {
        void accept(short[] block) throws InterruptedException;
    }

    private VorbisDecoder() {}

    /** Decodes a whole file, unless the thread is interrupted. */
    static void decode(byte[] file, Sink sink) throws IOException, InterruptedException {
        MediaExtractor packets = new MediaExtractor();
        MediaCodec codec = null;
        try {
            packets.setDataSource(new Bytes(file));
            packets.selectTrack(0);
            codec = MediaCodec.createDecoderByType(MediaFormat.MIMETYPE_AUDIO_VORBIS);
            codec.configure(packets.getTrackFormat(0), null, null, 0);
            codec.start();
            pump(packets, codec, sink);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new IOException("the system's decoder failed: " + e, e);
        } finally {
            if (codec != null) {
                codec.release();
            }
            packets.release();
        }
    }

    private static void pump(MediaExtractor packets, MediaCodec codec, Sink sink) throws InterruptedException {
        MediaCodec.BufferInfo info = new MediaCodec.BufferInfo();
        boolean morePackets = true;
        while (!Thread.interrupted()) {
            int input = morePackets ? codec.dequeueInputBuffer(0) : -1;
            if (input >= 0) {
                morePackets = feed(packets, codec, input);
            }
            // Only when the codec is full is there nothing better to do than wait.
            int output = codec.dequeueOutputBuffer(info, input >= 0 ? 0 : WAIT_MICROSECONDS);
            if (output >= 0) {
                short[] block = info.size > 0
                        ? samplesOf(Objects.requireNonNull(codec.getOutputBuffer(output)))
                        : Samples.NOT_READY;
                codec.releaseOutputBuffer(output, false);
                if (block.length > 0) {
                    sink.accept(block);
                }
                if ((info.flags & MediaCodec.BUFFER_FLAG_END_OF_STREAM) != 0) {
                    return;
                }
            }
        }
        throw new InterruptedException();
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

    /** The codec has set the buffer's position and limit around the valid data. */
    private static short[] samplesOf(ByteBuffer output) {
        ShortBuffer samples = output.order(ByteOrder.nativeOrder()).asShortBuffer();
        short[] block = new short[samples.remaining()];
        samples.get(block);
        return block;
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
