package dev.copra.desktop.internal.services;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.function.IntToDoubleFunction;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.system.libc.LibCStdlib;

/** Sound files for tests. */
final class Sounds {
    private Sounds() {}

    static byte[] fixture(String name) throws IOException {
        try (InputStream in = Sounds.class.getResourceAsStream("/sounds/" + name)) {
            return in.readAllBytes();
        }
    }

    /** Returns mono samples at the loopback device's rate, from a function of the frame. */
    static short[] samples(int seconds, IntToDoubleFunction level) {
        short[] samples = new short[seconds * Loopback.RATE];
        for (int frame = 0; frame < samples.length; frame++) {
            samples[frame] = (short) Math.round(level.applyAsDouble(frame) * 32_768);
        }
        return samples;
    }

    static short[] tone(int seconds) {
        return samples(seconds, frame -> Math.sin(2 * Math.PI * 440 * frame / Loopback.RATE) / 2);
    }

    static byte[] wav(short[] samples) {
        ByteBuffer file = ByteBuffer.allocate(44 + 2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII)).putInt(file.capacity() - 8);
        file.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16).putShort((short) 1).putShort((short) 1);
        file.putInt(Loopback.RATE).putInt(2 * Loopback.RATE).putShort((short) 2).putShort((short) 16);
        file.put("data".getBytes(US_ASCII)).putInt(2 * samples.length);
        file.asShortBuffer().put(samples);
        return file.array();
    }

    /** Decodes an Ogg file as it is, with none of the engine's cutting. */
    static short[] plainVorbis(byte[] file) {
        ShortBuffer decoded = STBVorbis.stb_vorbis_decode_memory(
                BufferUtils.createByteBuffer(file.length).put(file).flip(),
                BufferUtils.createIntBuffer(1),
                BufferUtils.createIntBuffer(1));
        short[] samples = new short[decoded.remaining()];
        decoded.get(0, samples);
        LibCStdlib.free(decoded);
        return samples;
    }
}
