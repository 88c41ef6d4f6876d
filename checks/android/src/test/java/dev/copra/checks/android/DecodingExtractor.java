package dev.copra.checks.android;

import android.media.MediaDataSource;
import android.media.MediaExtractor;
import android.media.MediaFormat;
import dev.copra.audio.internal.format.SoundFile;
import dev.copra.desktop.internal.services.SoundDecoder;
import dev.copra.platform.internal.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/**
 * Robolectric has no Vorbis or MP3 decoder, and its MediaCodec copies input to output. So this decodes as the desktop
 * does, and hands out the samples as if they were packets.
 */
@Implements(MediaExtractor.class)
public final class DecodingExtractor {
    private static final int PACKET_BYTES = 512;

    private ByteBuffer samples;
    private MediaFormat format;

    @Implementation
    protected void setDataSource(MediaDataSource source) throws IOException {
        ByteBuffer file = ByteBuffer.allocate((int) source.getSize());
        byte[] part = new byte[1000];
        for (int count; (count = source.readAt(file.position(), part, 0, part.length)) >= 0; ) {
            file.put(part, 0, count);
        }
        SoundData sound = SoundFile.read(file.array());
        // Read as a file, an MP3 excerpt lacks the decoder's delay, which is just what Android's decoder drops.
        short[] decoded = SoundDecoder.decode(sound, sound.excerpt(0, sound.frames()));
        samples = ByteBuffer.allocate(2 * decoded.length).order(ByteOrder.nativeOrder());
        samples.asShortBuffer().put(decoded);
        String type = sound.encoding() == SoundData.Encoding.MP3
                ? MediaFormat.MIMETYPE_AUDIO_MPEG
                : MediaFormat.MIMETYPE_AUDIO_VORBIS;
        format = MediaFormat.createAudioFormat(type, sound.sampleRate(), sound.channels());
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
    protected void release() {}
}
