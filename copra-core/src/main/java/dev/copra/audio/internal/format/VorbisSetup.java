package dev.copra.audio.internal.format;

import dev.copra.math.internal.Limit;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Walks Vorbis's setup header to the list of modes at its end, which tells how many frames each packet holds. Nothing
 * before that list has a length of its own, so every part is read. Each is checked too, because native decoders trust
 * the numbers in it, and crash on those that no encoder writes.
 */
final class VorbisSetup {
    private static final int TYPE_AND_NAME_BITS = 56;
    private static final int CODEBOOK_SYNC = 0x564342;

    private static final int LONGEST_CODE = 32;
    private static final int MOST_FLOOR_POINTS = 65;

    private final byte[] bytes;
    private final long endBit;
    private final int page;
    private long bit;
    private Codebook[] books = {};
    private long bookValues;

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
        books = new Codebook[read(8) + 1];
        for (int i = 0; i < books.length; i++) {
            books[i] = readCodebook();
        }
        for (int left = read(6) + 1; left > 0; left--) {
            require(read(16) == 0); // A time transform, which Vorbis never came to use.
        }
        int floors = read(6) + 1;
        for (int i = 0; i < floors; i++) {
            checkFloor();
        }
        int residues = read(6) + 1;
        for (int i = 0; i < residues; i++) {
            checkResidue();
        }
        int mappings = read(6) + 1;
        for (int i = 0; i < mappings; i++) {
            checkMapping(channels, floors, residues);
        }
        boolean[] longModes = new boolean[read(6) + 1];
        for (int mode = 0; mode < longModes.length; mode++) {
            longModes[mode] = flag();
            int windowType = read(16);
            int transformType = read(16);
            require(windowType == 0 && transformType == 0 && read(8) < mappings);
        }
        require(flag());
        return longModes;
    }

    private Codebook readCodebook() throws IOException {
        require(read(24) == CODEBOOK_SYNC);
        int dimensions = read(16);
        int entries = read(24);
        require(dimensions > 0 && entries > 0);
        // A few bits can ask a decoder for a table of this size.
        bookValues += (long) entries * dimensions;
        if (!Limit.CODEBOOKS.allows(bookValues)) {
            throw SoundFile.fault(page, "it passes " + Limit.CODEBOOKS);
        }
        checkCodeLengths(entries);
        int lookup = read(4);
        require(lookup <= 2);
        if (lookup != 0) {
            skip(64);
            int valueBits = read(4) + 1;
            long values = lookup == 1 ? wholeRoot(entries, dimensions) : (long) entries * dimensions;
            skip(1 + values * valueBits);
        }
        return new Codebook(dimensions, entries, lookup != 0);
    }

    /** The codes must fill their tree exactly, unless there is only one, or none. */
    private void checkCodeLengths(int entries) throws IOException {
        long filled = 0;
        int used = 0;
        boolean ordered = flag();
        if (ordered) {
            for (int length = read(5) + 1; used < entries; length++) {
                int count = read(bitsFor(entries - used));
                require(length < LONGEST_CODE && count <= entries - used);
                filled += (long) count << (LONGEST_CODE - length);
                used += count;
            }
        } else {
            boolean sparse = flag();
            for (int entry = 0; entry < entries; entry++) {
                if (!sparse || flag()) {
                    filled += 1L << (LONGEST_CODE - (read(5) + 1));
                    used++;
                }
            }
        }
        require(used <= 1 || filled == 1L << LONGEST_CODE);
    }

    private Codebook book(int number) throws IOException {
        require(number < books.length);
        return books[number];
    }

    private static int wholeRoot(int number, int degree) {
        int nearest = (int) Math.round(Math.pow(number, 1.0 / degree));
        return Math.pow(nearest, degree) > number + 0.5 ? nearest - 1 : nearest;
    }

    private void checkFloor() throws IOException {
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
            if (subclassBits != 0) {
                book(read(8));
            }
            for (int left = 1 << subclassBits; left > 0; left--) {
                require(read(8) - 1 < books.length);
            }
        }
        skip(2);
        int rangeBits = read(4);
        Set<Integer> points = new HashSet<>(List.of(0, 1 << rangeBits));
        for (int partitionClass : partitions) {
            for (int left = dimensions[partitionClass]; left > 0; left--) {
                require(points.add(read(rangeBits)));
            }
        }
        require(points.size() <= MOST_FLOOR_POINTS);
    }

    private void checkResidue() throws IOException {
        require(read(16) <= 2);
        int begin = read(24);
        require(read(24) >= begin);
        int partitionSize = read(24) + 1;
        int classifications = read(6) + 1;
        Codebook classes = book(read(8));
        require(classes.dimensions <= LONGEST_CODE
                && Math.pow(classifications, classes.dimensions) < classes.entries + 1);
        int stages = 0;
        for (int i = 0; i < classifications; i++) {
            stages += Integer.bitCount(read(3));
            stages += flag() ? Integer.bitCount(read(5)) : 0;
        }
        for (; stages > 0; stages--) {
            Codebook stage = book(read(8));
            require(stage.hasValues && stage.dimensions <= partitionSize);
        }
    }

    private void checkMapping(int channels, int floors, int residues) throws IOException {
        require(read(16) == 0);
        int submaps = flag() ? read(4) + 1 : 1;
        for (int couplings = flag() ? read(8) + 1 : 0; couplings > 0; couplings--) {
            int magnitude = read(bitsFor(channels - 1));
            require(read(bitsFor(channels - 1)) != magnitude);
        }
        require(read(2) == 0);
        for (int channel = 0; submaps > 1 && channel < channels; channel++) {
            require(read(4) < submaps);
        }
        // stb_vorbis has room for one fewer than the format allows.
        require(submaps < 16);
        for (int i = 0; i < submaps; i++) {
            skip(8);
            require(read(8) < floors);
            require(read(8) < residues);
        }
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

    private record Codebook(int dimensions, int entries, boolean hasValues) {}
}
