package dev.copra.replay.internal;

import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** The numbers of the file format. None may change without a new version. */
final class Format {
    static final int VERSION = 1;
    /** Some thirty hours of play, and small enough to read on any heap that runs a game. */
    static final int MAX_BYTES = 64 << 20;

    // A step is any number of items, and then one byte that says what the engine was asked to do with them.
    static final int END_OF_STEPS = 0;
    static final int EVENTS_STEP = 1;
    static final int REDRAW_STEP = 2;
    static final int READING = 3;
    static final int ANSWER = 4;
    static final int ASSET = 5;
    /** This and the tags above it, up to {@link #FRAME_STEP}, are those of {@link EventCodec}. */
    static final int FIRST_EVENT = 16;

    /** The low bits are the flags below. */
    static final int FRAME_STEP = 0x80;

    static final int DREW = 1;
    /** The change in the time between frames follows. */
    static final int NEW_INTERVAL = 2;

    static final int HASHED = 4;
    /** The hash follows. Without this, it is the same as the one before. */
    static final int NEW_HASH = 8;

    static final int ALL_FLAGS = DREW | NEW_INTERVAL | HASHED | NEW_HASH;

    /** The checksum, where the steps end, and the closing mark. */
    static final int TRAILER_BYTES = 12;

    static final int LETTERS_IN_MARK = 12;

    private Format() {}

    /** The line ends show up a copy made as text. */
    static byte[] openingMark() {
        return "COPRA-REPLAY\r\n\0\n".getBytes(StandardCharsets.US_ASCII);
    }

    static byte[] closingMark() {
        return "END.".getBytes(StandardCharsets.US_ASCII);
    }

    static int checksum(byte[] bytes, int from, int until) {
        var crc = new CRC32();
        crc.update(bytes, from, until - from);
        return (int) crc.getValue();
    }
}
