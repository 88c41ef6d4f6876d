package dev.copra.desktop.internal.services;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_decode_memory;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundData.Excerpt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.SampleBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.libc.LibCStdlib;

/** Turns excerpts into samples: Vorbis with stb, and MP3 with JLayer. Any thread may call it. */
public final class SoundDecoder {
    private static final String BAD_MP3 = "its MP3 data cannot be decoded";

    private SoundDecoder() {}

    /** Returns exactly the excerpt's frames, with the channels interleaved. */
    public static short[] decode(SoundData sound, Excerpt excerpt) throws IOException {
        short[] samples = new short[excerpt.frames() * sound.channels()];
        int skip = excerpt.skip() * sound.channels();
        switch (sound.encoding()) {
            case PCM_16 ->
                copy(
                        ByteBuffer.wrap(excerpt.bytes())
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .asShortBuffer(),
                        skip,
                        samples);
            case OGG_VORBIS -> decodeVorbis(excerpt.bytes(), skip, samples);
            case MP3 -> copy(decodeMp3(excerpt.bytes(), excerpt.decodedFrames() * sound.channels()), skip, samples);
        }
        return samples;
    }

    private static void decodeVorbis(byte[] bytes, int skip, short[] samples) throws IOException {
        ByteBuffer file = memAlloc(bytes.length).put(bytes).flip();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ShortBuffer decoded = stb_vorbis_decode_memory(file, stack.mallocInt(1), stack.mallocInt(1));
            if (decoded == null) {
                throw new IOException("its Vorbis data cannot be decoded");
            }
            try {
                copy(decoded, skip, samples);
            } finally {
                LibCStdlib.free(decoded);
            }
        } finally {
            memFree(file);
        }
    }

    private static ShortBuffer decodeMp3(byte[] bytes, int sampleCount) throws IOException {
        Bitstream packets = new Bitstream(new ByteArrayInputStream(bytes));
        Decoder decoder = new Decoder();
        short[] samples = new short[sampleCount];
        boolean decodedAny = false;
        try {
            int at = 0;
            for (Header header; at < sampleCount && (header = packets.readFrame()) != null; packets.closeFrame()) {
                decodedAny |= decodePacket(decoder, header, packets, samples, at);
                int channels = header.mode() == Header.SINGLE_CHANNEL ? 1 : 2;
                at += (header.version() == Header.MPEG1 ? 1152 : 576) * channels;
            }
        } catch (JavaLayerException | RuntimeException e) {
            throw new IOException(BAD_MP3, e);
        }
        if (!decodedAny) {
            throw new IOException(BAD_MP3);
        }
        return ShortBuffer.wrap(samples);
    }

    /**
     * A packet that is damaged, or whose data began before the excerpt, leaves silence, as with other decoders. The lock
     * is for the shared tables that JLayer fills at their first use.
     */
    private static synchronized boolean decodePacket(
            Decoder decoder, Header header, Bitstream packets, short[] samples, int at) throws JavaLayerException {
        try {
            SampleBuffer packet = (SampleBuffer) decoder.decodeFrame(header, packets);
            System.arraycopy(packet.getBuffer(), 0, samples, at, packet.getBufferLength());
            return true;
        } catch (RuntimeException damaged) {
            // JLayer trusts a packet's fields, so a bad one ends in a bad index, a division by zero or the like.
            return false;
        }
    }

    private static void copy(ShortBuffer decoded, int skip, short[] samples) throws IOException {
        if (decoded.remaining() - skip < samples.length) {
            throw new IOException("it decodes to less sound than it claims");
        }
        decoded.get(skip, samples);
    }
}
