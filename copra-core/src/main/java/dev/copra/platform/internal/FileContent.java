package dev.copra.platform.internal;

import dev.copra.math.internal.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads a whole file for a platform, within the limit for files. */
public final class FileContent {
    /** Java copies each read through native memory of the same size, which it then keeps. */
    private static final int BLOCK = 1 << 20;

    private static final int SMALLEST_GROWTH = 4096;

    private FileContent() {}

    /**
     * Reads to the end of a stream, and leaves it open.
     *
     * @param statedSize what the file system or the archive says, which may be wrong, or negative if it does not
     */
    public static byte[] read(InputStream in, long statedSize) throws IOException {
        checkSize(statedSize);
        byte[] content = new byte[(int) Math.max(0, statedSize)];
        int length = 0;
        while (true) {
            if (length == content.length) {
                int next = in.read();
                if (next < 0) {
                    return content;
                }
                checkSize(length + 1L);
                content = Arrays.copyOf(content, (int) Math.min(Limit.FILE.most(), 2L * length + SMALLEST_GROWTH));
                content[length++] = (byte) next;
            }
            int count = in.read(content, length, Math.min(BLOCK, content.length - length));
            if (count < 0) {
                return Arrays.copyOf(content, length);
            }
            length += count;
        }
    }

    public static void checkSize(long bytes) throws IOException {
        if (!Limit.FILE.allows(bytes)) {
            throw new IOException("it is larger than " + Limit.FILE + ". Split it, or compress it.");
        }
    }
}
