package dev.copra.audio.internal.format;

/** The layout of a page, the unit in which Ogg frames its packets. */
final class OggPage {
    // Offsets in the header.
    static final int FLAGS = 5;
    static final int POSITION = 6;
    static final int SERIAL = 14;
    static final int SEQUENCE = 18;
    static final int CHECKSUM = 22;
    static final int SEGMENT_COUNT = 26;
    static final int SEGMENTS = 27;

    // Flags.
    static final int CONTINUES = 1;
    static final int FIRST = 2;
    static final int LAST = 4;

    /** The most bytes in a segment, and the most segments in a page. A packet ends with a shorter segment. */
    static final int FULL = 255;

    private static final int POLYNOMIAL = 0x04C11DB7;
    private static final int[] REMAINDERS = remainders();

    private OggPage() {}

    /** Ogg shifts the other way from {@link java.util.zip.CRC32}, so that class is no use here. */
    static int checksum(byte[] file, int page, int end) {
        int checksum = 0;
        for (int i = page; i < end; i++) {
            boolean inChecksumField = i >= page + CHECKSUM && i < page + SEGMENT_COUNT;
            checksum = (checksum << 8) ^ REMAINDERS[(checksum >>> 24) ^ (inChecksumField ? 0 : file[i] & 255)];
        }
        return checksum;
    }

    private static int[] remainders() {
        int[] table = new int[256];
        for (int value = 0; value < table.length; value++) {
            int remainder = value << 24;
            for (int bit = 0; bit < 8; bit++) {
                remainder = (remainder << 1) ^ (remainder < 0 ? POLYNOMIAL : 0);
            }
            table[value] = remainder;
        }
        return table;
    }
}
