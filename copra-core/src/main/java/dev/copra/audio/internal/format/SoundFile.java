package dev.copra.audio.internal.format;

import dev.copra.math.internal.Limit;
import dev.copra.platform.internal.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Checks and measures a sound file, whatever its name says it is. The engine does this itself, not the platform's
 * decoder, so that a file's length and its faults are the same everywhere, also where there is no sound device.
 */
public final class SoundFile {
    // Web Audio refuses rates outside these.
    private static final int MIN_SAMPLE_RATE = 3000;
    private static final int MAX_SAMPLE_RATE = 768_000;

    private SoundFile() {}

    /** Reads WAV, Ogg Vorbis or MP3. The exception's message gives the place, the cause and the remedy. */
    public static SoundData read(byte[] content) throws IOException {
        // Taggers put ID3 in front of any kind of file.
        int start = Id3.skip(content, 0);
        ByteBuffer file = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
        if (hasTag(file, start, "RIFF") && hasTag(file, start + 8, "WAVE")) {
            return WavFile.read(file, start);
        }
        if (hasTag(file, start, "OggS")) {
            return VorbisSound.read(file, start);
        }
        refuseOtherFormats(file, start);
        return Mp3Sound.read(content, start, content.length);
    }

    static boolean hasTag(ByteBuffer file, int offset, String tag) {
        for (int i = 0; i < tag.length(); i++) {
            if (i >= file.limit() - offset || file.get(offset + i) != tag.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    static void checkFormat(int place, int channels, int sampleRate) throws IOException {
        if (channels != 1 && channels != 2) {
            throw fault(place, "it has " + channels + " channels");
        }
        if (sampleRate < MIN_SAMPLE_RATE || sampleRate > MAX_SAMPLE_RATE) {
            throw fault(
                    place,
                    "its sample rate is " + sampleRate + ", not from " + MIN_SAMPLE_RATE + " to " + MAX_SAMPLE_RATE);
        }
    }

    static int checkLength(int place, long frames) throws IOException {
        if (!Limit.SOUND.allows(frames)) {
            throw new IOException("at byte " + place + ", it is longer than " + Limit.SOUND + ". Split it up.");
        }
        return (int) frames;
    }

    static IOException fault(int place, String cause) {
        return new IOException(
                "at byte " + place + ", " + cause + ". Export it again as mono or stereo, in WAV, Ogg Vorbis or MP3.");
    }

    private static void refuseOtherFormats(ByteBuffer file, int start) throws IOException {
        String[][] signatures = {
            {"fLaC", "FLAC"},
            {"FORM", "AIFF"},
            {"caff", "Core Audio (CAF)"},
            {"MThd", "MIDI"},
            {"RIFX", "big-endian WAV"},
            {"RF64", "RF64"},
            {"version https://git-lfs", "a Git LFS pointer"}
        };
        for (String[] signature : signatures) {
            if (hasTag(file, start, signature[0])) {
                throw fault(start, "it is " + signature[1] + ", which is not supported");
            }
        }
        if (hasTag(file, start + 4, "ftyp")) {
            throw fault(start, "it is MPEG-4 (M4A, AAC), which is not supported");
        }
    }
}
