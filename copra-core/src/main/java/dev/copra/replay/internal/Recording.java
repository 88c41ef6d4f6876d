package dev.copra.replay.internal;

import dev.copra.app.GameConfig;
import java.util.Arrays;

/** A recording that has been checked from end to end, so that a replay never stops halfway for a fault in its file. */
public final class Recording {
    public static final int MAX_BYTES = Format.MAX_BYTES;

    final String name;
    final Header header;
    private final byte[] bytes;
    private final int headerAt;
    private final Ending ending;
    private long frames;

    /**
     * @param name what to call the file in messages
     * @throws ReplayException if it is no recording, or is too new, too large, cut off or damaged
     */
    public Recording(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        headerAt = Format.openingMark().length + Integer.BYTES;
        checkSize(name, bytes.length);
        checkOpening();
        int endingAt = checkTrailer();

        ByteReader in = reader();
        try {
            header = Header.read(in);
            countFrames(new Steps(in));
            if (in.position() != endingAt + 1) {
                throw in.damaged("its steps do not end where it says");
            }
            ending = Ending.read(in);
        } catch (OutOfMemoryError e) {
            throw new ReplayException("There is not enough memory to read " + name + ". Give the game more.");
        }
    }

    /** Lets a caller refuse a file before reading it. */
    public static void checkSize(String name, long length) {
        if (length > MAX_BYTES) {
            throw new ReplayException(
                    name + " is larger than the limit of " + (MAX_BYTES >> 20) + " MB, so it is not a recording.");
        }
    }

    public long frames() {
        return frames;
    }

    public Ending ending() {
        return ending;
    }

    /** Returns the number, from 1, of the last frame up to {@code limit} that drew anything, or 0. */
    public long lastDrawnFrame(long limit) {
        long last = 0;
        Steps steps = steps();
        for (long frame = 0; frame < limit && steps.next(); ) {
            if (steps.kind == Steps.Kind.FRAME) {
                frame++;
                last = steps.drew ? frame : last;
            }
        }
        return last;
    }

    /** Fails unless this was recorded by the game that has this configuration. */
    public void checkGame(GameConfig config) {
        if (!header.gameId().equals(config.id())) {
            throw new ReplayException(name + " is a recording of the game \"" + header.gameId()
                    + "\", but this game is \"" + config.id() + "\". Replay it with the game that recorded it.");
        }
    }

    Steps steps() {
        ByteReader in = reader();
        Header.read(in);
        return new Steps(in);
    }

    /** The checksum has matched, so what cannot be read in another release's file is a key or an event added since. */
    private void countFrames(Steps steps) {
        try {
            while (steps.next()) {
                frames += steps.kind == Steps.Kind.FRAME ? 1 : 0;
            }
        } catch (ReplayException unknown) {
            if (header.isOfThisRelease()) {
                throw unknown;
            }
            throw new ReplayException(name + " was recorded with Copra " + header.release() + ", and holds something"
                    + " that Copra " + Release.NUMBER + " does not know. Replay it with the Copra that recorded it.");
        }
    }

    private ByteReader reader() {
        return new ByteReader(name, bytes, headerAt, bytes.length - Format.TRAILER_BYTES);
    }

    private void checkOpening() {
        byte[] mark = Format.openingMark();
        int same = 0;
        while (same < Math.min(mark.length, bytes.length) && bytes[same] == mark[same]) {
            same++;
        }
        if (bytes.length == 0) {
            throw new ReplayException(name + " is empty. Make a recording with --record.");
        } else if (same < Math.min(mark.length, bytes.length)) {
            throw new ReplayException(
                    same < Format.LETTERS_IN_MARK
                            ? name + " is not a Copra recording. Make one with --record."
                            : name + " is damaged: it was copied as text, which changed its line ends. Copy it as"
                                    + " binary; for Git, put \"*.replay binary\" in .gitattributes.");
        } else if (bytes.length < headerAt + Format.TRAILER_BYTES) {
            throw cutOff();
        }
        int version = new ByteReader(name, bytes, mark.length, headerAt).getFixed();
        if (version > Format.VERSION) {
            throw new ReplayException(name + " is in version " + version + " of the format, and this Copra reads up to"
                    + " version " + Format.VERSION + ". Replay it with the newer Copra that recorded it.");
        } else if (version < 1) {
            throw new ReplayException(name + " is damaged: there is no version " + version + " of the format.");
        }
    }

    /** Returns where the ending starts. */
    private int checkTrailer() {
        byte[] mark = Format.closingMark();
        if (!Arrays.equals(mark, Arrays.copyOfRange(bytes, bytes.length - mark.length, bytes.length))) {
            throw cutOff();
        }
        int trailerAt = bytes.length - Format.TRAILER_BYTES;
        var trailer = new ByteReader(name, bytes, trailerAt, bytes.length);
        int checksum = trailer.getFixed();
        int endingAt = trailer.getFixed();
        if (endingAt < headerAt
                || endingAt > trailerAt
                || checksum != (Format.checksum(bytes, 0, endingAt) ^ Format.checksum(bytes, endingAt, trailerAt))) {
            throw new ReplayException(
                    name + " is damaged: its content does not match its checksum. Copy or record it again.");
        }
        return endingAt;
    }

    private ReplayException cutOff() {
        return new ReplayException(name + " is cut off: it stops after " + bytes.length
                + " bytes, with no closing mark. Copy or record it again.");
    }
}
