package dev.copra.desktop.internal.services;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Rewrites a PNG with its rows inflated. Left to itself, stb inflates all that a file holds, so one of a few megabytes
 * could take gigabytes, however small its picture. Checksums are left out, since stb reads none.
 */
final class StoredPng {
    /** No deflated byte stands for more than 1,032, so this many stay within the limit for unpacked data. */
    static final int LARGEST_HARMLESS = 380 << 10;

    private static final int SIGNATURE = 8;
    private static final int CHUNK_HEADER = 8;
    private static final int CHECKSUM = 4;
    private static final int IDAT = 0x49444154;
    private static final int IEND = 0x49454E44;

    // Where the fields of the first chunk are.
    private static final int WIDTH = 16;
    private static final int HEIGHT = 20;
    private static final int DEPTH = 24;
    private static final int COLOR_TYPE = 25;

    private static final int[] CHANNELS_BY_COLOR_TYPE = {1, 0, 3, 1, 2, 0, 4};

    private static final int ZLIB_HEADER = 0x7801;
    private static final int BLOCK_HEADER = 5;
    private static final int BLOCK = 0xFFFF;

    private final byte[] file;
    private final ByteBuffer png;

    /** Where the next chunk to inflate is looked for. */
    private int next = SIGNATURE;

    private StoredPng(byte[] file) {
        this.file = file;
        this.png = ByteBuffer.wrap(file);
    }

    /** Takes a file that the engine has checked, and returns native memory that the caller must free. */
    static ByteBuffer of(byte[] png) throws IOException {
        return new StoredPng(png).rewrite();
    }

    private ByteBuffer rewrite() throws IOException {
        skipToPixels();
        int blocks = (int) (mostRowBytes() / BLOCK + 1);
        ByteBuffer stored = memAlloc(next + blocks * (BLOCK_HEADER + BLOCK) + 4 * CHUNK_HEADER);
        Inflater inflater = new Inflater();
        try {
            stored.order(ByteOrder.BIG_ENDIAN).put(file, 0, next).putInt(0).putInt(IDAT);
            int start = stored.position();
            stored.putShort((short) ZLIB_HEADER);
            for (boolean last = false; !last; ) {
                last = storeBlock(inflater, stored, --blocks == 0);
            }
            stored.putInt(0).putInt(start - CHUNK_HEADER, stored.position() - start);
            return stored.putInt(0).putInt(0).putInt(IEND).putInt(0).flip();
        } catch (DataFormatException e) {
            memFree(stored);
            throw new IOException("its compressed pixels are damaged. Export it again.", e);
        } finally {
            inflater.end();
        }
    }

    /** Each row has a filter's byte. Interlacing makes nearly twice the rows, each of which may end in part of a byte. */
    private long mostRowBytes() {
        long bits = (long) png.getInt(WIDTH) * png.get(DEPTH) * CHANNELS_BY_COLOR_TYPE[png.get(COLOR_TYPE)];
        return (bits / Byte.SIZE + 5) * png.getInt(HEIGHT) + 16;
    }

    /** Returns whether it was the last. */
    private boolean storeBlock(Inflater inflater, ByteBuffer stored, boolean mustEnd) throws DataFormatException {
        int header = stored.position();
        stored.position(header + BLOCK_HEADER).limit(stored.position() + BLOCK);
        boolean more = true;
        while (more && stored.hasRemaining()) {
            more = inflater.inflate(stored) > 0 || (inflater.needsInput() && feed(inflater));
        }
        short length = Short.reverseBytes((short) (stored.position() - header - BLOCK_HEADER));
        boolean last = mustEnd || !more;
        stored.limit(stored.capacity()).put(header, (byte) (last ? 1 : 0));
        stored.putShort(header + 1, length).putShort(header + 3, (short) ~length);
        return last;
    }

    private boolean feed(Inflater inflater) {
        if (!skipToPixels()) {
            return false;
        }
        inflater.setInput(file, next + CHUNK_HEADER, png.getInt(next));
        skipChunk();
        return true;
    }

    private boolean skipToPixels() {
        while (png.getInt(next + 4) != IDAT && png.getInt(next + 4) != IEND) {
            skipChunk();
        }
        return png.getInt(next + 4) == IDAT;
    }

    private void skipChunk() {
        next += CHUNK_HEADER + png.getInt(next) + CHECKSUM;
    }
}
