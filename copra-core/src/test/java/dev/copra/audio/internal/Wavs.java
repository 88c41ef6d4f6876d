package dev.copra.audio.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Builds WAV files. Each has a chunk of odd length before its format, as tagged files do. */
public final class Wavs {
    public static final int RATE = 8000;

    private Wavs() {}

    public static byte[] silence(double seconds) {
        return of(1, 1, 16, new byte[2 * (int) (seconds * RATE)]);
    }

    public static byte[] of(int encoding, int channels, int bits, byte[] samples) {
        ByteBuffer file = ByteBuffer.allocate(56 + samples.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII)).putInt(file.capacity() - 8).put("WAVE".getBytes(US_ASCII));
        file.put("note".getBytes(US_ASCII)).putInt(3).putInt(0);
        file.put("fmt ".getBytes(US_ASCII)).putInt(16);
        file.putShort((short) encoding).putShort((short) channels).putInt(RATE).putInt(RATE * channels * bits / 8);
        file.putShort((short) (channels * bits / 8)).putShort((short) bits);
        file.put("data".getBytes(US_ASCII)).putInt(samples.length).put(samples);
        return file.array();
    }
}
