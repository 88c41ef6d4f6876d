package dev.copra.audio.internal.format;

/** The four bytes that start each MP3 frame, held as an int. */
final class Mp3Header {
    static final int BYTES = 4;

    private static final int MPEG_1 = 3;
    private static final int MPEG_2 = 2;
    private static final int RESERVED_VERSION = 1;
    // Sync, version, layer and sample rate.
    private static final int CONSTANT_BITS = 0xFFFE0C00;
    private static final int[] MPEG_1_RATES = {44_100, 48_000, 32_000};
    private static final int[] MPEG_1_KILOBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
    private static final int[] MPEG_2_KILOBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};

    private Mp3Header() {}

    /** Tells whether it could start a frame of any layer of MPEG audio. */
    static boolean isMpeg(int header) {
        return header >>> 21 == 0x7FF
                && version(header) != RESERVED_VERSION
                && layer(header) != 4
                && bitRateIndex(header) != 15
                && rateIndex(header) != 3;
    }

    static boolean isPlayable(int header) {
        return isMpeg(header) && layer(header) == 3 && bitRateIndex(header) != 0;
    }

    static boolean sameFormat(int header, int other) {
        return ((header ^ other) & CONSTANT_BITS) == 0 && channels(header) == channels(other);
    }

    static int layer(int header) {
        return 4 - ((header >> 17) & 3);
    }

    static int channels(int header) {
        return ((header >> 6) & 3) == 3 ? 1 : 2;
    }

    static int sampleRate(int header) {
        int halvings = version(header) == MPEG_1 ? 0 : version(header) == MPEG_2 ? 1 : 2;
        return MPEG_1_RATES[rateIndex(header)] >> halvings;
    }

    /** Returns how many samples of each channel the frame holds. */
    static int samples(int header) {
        return version(header) == MPEG_1 ? 1152 : 576;
    }

    /** Returns the frame's size in bytes, header included. */
    static int length(int header) {
        int kilobits = (version(header) == MPEG_1 ? MPEG_1_KILOBITS : MPEG_2_KILOBITS)[bitRateIndex(header)];
        return samples(header) * 125 * kilobits / sampleRate(header) + ((header >> 9) & 1);
    }

    /** Returns the size of the header and the side information, without any checksum between them. */
    static int preamble(int header) {
        boolean mono = channels(header) == 1;
        return BYTES + (version(header) == MPEG_1 ? (mono ? 17 : 32) : (mono ? 9 : 17));
    }

    private static int version(int header) {
        return (header >> 19) & 3;
    }

    private static int bitRateIndex(int header) {
        return (header >> 12) & 15;
    }

    private static int rateIndex(int header) {
        return (header >> 10) & 3;
    }
}
