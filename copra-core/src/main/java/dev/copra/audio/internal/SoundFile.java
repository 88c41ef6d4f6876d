package dev.copra.audio.internal;

import dev.copra.platform.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Checks and measures a sound file. The engine does this itself, not the platform's decoder, so that a file's length
 * and its faults are the same everywhere, also where there is no sound device.
 */
final class SoundFile {
    private static final int MAX_SAMPLE_RATE = 768_000;

    private SoundFile() {}

    static SoundData read(byte[] content) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(content);
        if (hasTag(file, 0, "RIFF") && hasTag(file, 8, "WAVE")) {
            return WavFile.read(content);
        }
        if (hasTag(file, 0, "OggS")) {
            return OggFile.read(content);
        }
        throw fault("it is neither WAV nor Ogg Vorbis");
    }

    static boolean hasTag(ByteBuffer file, int offset, String tag) {
        for (int i = 0; i < tag.length(); i++) {
            if (offset + i >= file.limit() || file.get(offset + i) != tag.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    static void checkFormat(int channels, int sampleRate) throws IOException {
        if (channels != 1 && channels != 2) {
            throw fault("it has " + channels + " channels");
        }
        if (sampleRate < 1 || sampleRate > MAX_SAMPLE_RATE) {
            throw fault("its sample rate is " + sampleRate);
        }
    }

    static IOException fault(String cause) {
        return new IOException(cause + ". Export it again as mono or stereo, in PCM WAV or Ogg Vorbis.");
    }
}
