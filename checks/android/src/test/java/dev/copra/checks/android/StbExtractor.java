package dev.copra.checks.android;

import android.media.MediaDataSource;
import android.media.MediaExtractor;
import android.media.MediaFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.system.MemoryUtil;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/**
 * Robolectric has no Vorbis decoder, and its MediaCodec copies input to output. So this decodes with stb, and hands out
 * the samples as if they were packets.
 */
@Implements(MediaExtractor.class)
public final class StbExtractor {
    /** How many files have been read to the end or given up on. */
    public static final AtomicInteger RELEASED = new AtomicInteger();

    private static final int PACKET_BYTES = 512;

    private ByteBuffer samples;
    private MediaFormat format;

    @Implementation
    protected void setDataSource(MediaDataSource source) throws IOException {
        ByteBuffer file = BufferUtils.createByteBuffer((int) source.getSize());
        byte[] part = new byte[1000];
        for (int count; (count = source.readAt(file.position(), part, 0, part.length)) >= 0; ) {
            file.put(part, 0, count);
        }
        var channels = BufferUtils.createIntBuffer(1);
        var rate = BufferUtils.createIntBuffer(1);
        var decoded = BufferUtils.createPointerBuffer(1);
        int frames = STBVorbis.stb_vorbis_decode_memory(file.flip(), channels, rate, decoded);
        if (frames < 0) {
            throw new IOException("Failed to instantiate extractor.");
        }
        ShortBuffer shorts = decoded.getShortBuffer(0, frames * channels.get(0));
        samples = MemoryUtil.memByteBuffer(shorts);
        format = MediaFormat.createAudioFormat(MediaFormat.MIMETYPE_AUDIO_VORBIS, rate.get(0), channels.get(0));
    }

    @Implementation
    protected MediaFormat getTrackFormat(int track) {
        return format;
    }

    @Implementation
    protected int readSampleData(ByteBuffer packet, int offset) {
        int size = Math.min(PACKET_BYTES, samples.remaining());
        packet.put(offset, samples, samples.position(), size)
                .limit(offset + size)
                .position(offset);
        return size == 0 ? -1 : size;
    }

    @Implementation
    protected boolean advance() {
        return samples.position(Math.min(samples.limit(), samples.position() + PACKET_BYTES))
                .hasRemaining();
    }

    @Implementation
    protected void release() {
        RELEASED.incrementAndGet();
    }
}
