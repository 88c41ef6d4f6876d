package dev.copra.audio.internal.format;

import java.io.IOException;

/**
 * Walks Vorbis's setup header to the list of modes at its end, which tells how many frames each packet holds. Nothing
 * before that list has a length of its own, so each part is read just far enough to pass it.
 */
final class VorbisSetup {
    private static final int TYPE_AND_NAME_BITS = 56;
    private static final int CODEBOOK_SYNC = 0x564342;

    private final byte[] bytes;
    private final long endBit;
    private final int page;
    private long bit;

    private VorbisSetup(OggPackets packets, int packet) {
        bytes = packets.bytes;
        bit = 8L * packets.start(packet);
        endBit = bit + 8L * packets.length(packet);
        page = packets.setupPage;
    }

    /** Returns, for each mode, whether it uses the long block size. */
    static boolean[] longModes(OggPackets packets, int packet, int channels) throws IOException {
        return new VorbisSetup(packets, packet).walk(channels);
    }

    /** Returns how many bits it takes to write {@code value}. */
    static int bitsFor(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }

    private boolean[] walk(int channels) throws IOException {
        skip(TYPE_AND_NAME_BITS);
        for (int left = read(8) + 1; left > 0; left--) {
            skipCodebook();
        }
        skip(16L * (read(6) + 1)); // Time transforms, which Vorbis never came to use.
        for (int left = read(6) + 1; left > 0; left--) {
            skipFloor();
        }
        for (int left = read(6) + 1; left > 0; left--) {
            skipResidue();
        }
        for (int left = read(6) + 1; left > 0; left--) {
            skipMapping(channels);
        }
        boolean[] longModes = new boolean[read(6) + 1];
        for (int mode = 0; mode < longModes.length; mode++) {
            longModes[mode] = flag();
            int windowType = read(16);
            int transformType = read(16);
            require(windowType == 0 && transformType == 0);
            skip(8);
        }
        require(flag());
        return longModes;
    }

    private void skipCodebook() throws IOException {
        require(read(24) == CODEBOOK_SYNC);
        int dimensions = read(16);
        int entries = read(24);
        boolean ordered = flag();
        if (ordered) {
            skip(5);
            for (int left = entries; left > 0; ) {
                left -= read(bitsFor(left));
            }
        } else {
            boolean sparse = flag();
            for (int entry = 0; entry < entries; entry++) {
                skip(!sparse || flag() ? 5 : 0);
            }
        }
        int lookup = read(4);
        require(lookup == 0 || (lookup <= 2 && dimensions > 0));
        if (lookup != 0) {
            skip(64);
            int valueBits = read(4) + 1;
            long values = lookup == 1 ? wholeRoot(entries, dimensions) : (long) entries * dimensions;
            skip(1 + values * valueBits);
        }
    }

    private static int wholeRoot(int number, int degree) {
        int nearest = (int) Math.round(Math.pow(number, 1.0 / degree));
        return Math.pow(nearest, degree) > number + 0.5 ? nearest - 1 : nearest;
    }

    private void skipFloor() throws IOException {
        int type = read(16);
        if (type == 0) {
            throw SoundFile.fault(page, "it comes from a Vorbis encoder older than 1.0, which is not supported");
        }
        require(type == 1);
        int[] partitions = new int[read(5)];
        int classes = 0;
        for (int i = 0; i < partitions.length; i++) {
            partitions[i] = read(4);
            classes = Math.max(classes, partitions[i] + 1);
        }
        int[] dimensions = new int[classes];
        for (int i = 0; i < classes; i++) {
            dimensions[i] = read(3) + 1;
            int subclassBits = read(2);
            skip((subclassBits == 0 ? 0 : 8) + (8L << subclassBits));
        }
        skip(2);
        long rangeBits = read(4);
        for (int partitionClass : partitions) {
            skip(dimensions[partitionClass] * rangeBits);
        }
    }

    private void skipResidue() throws IOException {
        require(read(16) <= 2);
        skip(3 * 24);
        int classifications = read(6) + 1;
        skip(8);
        int books = 0;
        for (int i = 0; i < classifications; i++) {
            books += Integer.bitCount(read(3));
            books += flag() ? Integer.bitCount(read(5)) : 0;
        }
        skip(8L * books);
    }

    private void skipMapping(int channels) throws IOException {
        require(read(16) == 0);
        int submaps = flag() ? read(4) + 1 : 1;
        int couplings = flag() ? read(8) + 1 : 0;
        skip(2L * couplings * bitsFor(channels - 1));
        require(read(2) == 0);
        skip((submaps > 1 ? 4L * channels : 0) + 24L * submaps);
    }

    private boolean flag() throws IOException {
        return read(1) == 1;
    }

    private int read(int count) throws IOException {
        require(count <= endBit - bit);
        int value = 0;
        for (int i = 0; i < count; i++, bit++) {
            value |= ((bytes[(int) (bit >> 3)] >> (int) (bit & 7)) & 1) << i;
        }
        return value;
    }

    private void skip(long count) throws IOException {
        require(count <= endBit - bit);
        bit += count;
    }

    private void require(boolean sound) throws IOException {
        if (!sound) {
            throw SoundFile.fault(page, "its Vorbis setup header is damaged");
        }
    }
}
