package dev.copra.tiled.internal.zstd;

import java.util.zip.DataFormatException;

/** Unpacks Zstandard data that is all in memory: any number of frames, without dictionaries. */
public final class Zstd {
    static final int MAX_BLOCK_SIZE = 128 * 1024;

    private static final int FRAME_MAGIC = 0xFD2FB528;
    private static final int SKIPPABLE_MAGIC = 0x184D2A50;

    // A frame's descriptor
    private static final int SINGLE_SEGMENT = 0x20;
    private static final int RESERVED = 0x08;
    private static final int HAS_CHECKSUM = 0x04;

    // A block's type
    private static final int RAW = 0;
    private static final int REPEATED_BYTE = 1;
    private static final int COMPRESSED = 2;

    private Zstd() {}

    /**
     * Returns what the data unpacks to.
     *
     * @throws DataFormatException if it is damaged or holds over {@code limit} bytes; the message is a clause such as
     *     "it ends too soon"
     */
    public static byte[] unpack(byte[] data, int limit) throws DataFormatException {
        Input in = new Input(data, 0, data.length);
        Output out = new Output(limit);
        do {
            int magic = in.number(4);
            if ((magic & ~0xF) == SKIPPABLE_MAGIC) {
                in.skip(in.number(4));
            } else {
                Input.require(magic == FRAME_MAGIC, "it does not begin as Zstandard data does");
                readFrame(in, out);
            }
        } while (in.remaining() > 0);
        return out.toArray();
    }

    private static void readFrame(Input in, Output out) throws DataFormatException {
        int descriptor = in.number(1);
        boolean singleSegment = (descriptor & SINGLE_SEGMENT) != 0;
        Input.require((descriptor & RESERVED) == 0, "it uses an unknown feature");
        // The window's size tells a streaming decoder how much to keep, and this one keeps everything.
        in.skip(singleSegment ? 0 : 1);
        Input.require(in.number(1 << (descriptor & 3) >> 1) == 0, "it needs a dictionary");
        int sizeBytes = descriptor >> 6 == 0 && !singleSegment ? 0 : 1 << (descriptor >> 6);
        int statedSize = in.number(Math.min(sizeBytes, 4)) + (sizeBytes == 2 ? 256 : 0);
        Input.require(sizeBytes < 8 || in.number(4) == 0, "it is too large");

        out.beginFrame();
        readBlocks(in, out);
        Input.require(sizeBytes == 0 || statedSize == out.frameSize(), "it is not the size that it states");
        if ((descriptor & HAS_CHECKSUM) != 0) {
            Input.require(in.number(4) == out.frameChecksum(), "its checksum is wrong");
        }
    }

    private static void readBlocks(Input in, Output out) throws DataFormatException {
        Literals literals = new Literals();
        Sequences sequences = new Sequences();
        for (boolean last = false; !last; ) {
            int header = in.number(3);
            last = (header & 1) != 0;
            int size = header >> 3;
            Input.require(size <= MAX_BLOCK_SIZE, "a block is too large");
            switch (header >> 1 & 3) {
                case RAW -> out.append(in, size);
                case REPEATED_BYTE -> out.fill((byte) in.number(1), size);
                case COMPRESSED -> {
                    Input block = in.take(size);
                    sequences.run(block, literals.read(block), out);
                }
                default -> throw new DataFormatException("a block is of an unknown type");
            }
        }
    }
}
