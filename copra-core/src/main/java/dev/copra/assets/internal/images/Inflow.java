package dev.copra.assets.internal.images;

import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Deflated data, taken a piece at a time. Whatever follows the pieces that were wanted is ignored, as libpng does. */
final class Inflow implements AutoCloseable {
    /** No deflated byte can stand for more than this many. */
    static final int BEST_RATIO = 1032;

    private final Inflater inflater;

    Inflow(byte[] data, int offset, int length, boolean hasZlibHeader) {
        inflater = new Inflater(!hasZlibHeader);
        inflater.setInput(data, offset, length);
    }

    /** Fills the start of an array, and returns false if the data is damaged or runs out first. */
    boolean fill(byte[] target, int length) {
        try {
            for (int done = 0; done < length; ) {
                int count = inflater.inflate(target, done, length - done);
                if (count == 0) {
                    return false;
                }
                done += count;
            }
            return true;
        } catch (DataFormatException damaged) {
            return false;
        }
    }

    @Override
    public void close() {
        inflater.end();
    }
}
