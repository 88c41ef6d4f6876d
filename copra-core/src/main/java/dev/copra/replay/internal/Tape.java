package dev.copra.replay.internal;

import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.Readings;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A recording while it is being written. After any step it can be taken as a whole, valid file. */
public final class Tape {
    /** Leaves room for an ending, whose detail is cut to fit. */
    private static final int MAX_STEP_BYTES = Format.MAX_BYTES - 4096;

    private static final int MAX_DETAIL = 1000;

    private final ByteWriter out = new ByteWriter();
    private final CRC32 checksum = new CRC32();
    private int checksummed;
    private int whole;
    private @Nullable Ending ending;
    private long frames;
    private long lastNanos;
    private long lastInterval;
    private int lastHash;
    private boolean justRedrawn;

    Tape(Header header) {
        byte[] mark = Format.openingMark();
        out.putRaw(mark, 0, mark.length).putFixed(Format.VERSION);
        header.write(out);
        whole = out.length();
    }

    public long frames() {
        return frames;
    }

    /** Returns null while more may be written. */
    public @Nullable Ending ending() {
        return ending;
    }

    /** Returns how many of the file's first bytes will never change. */
    public int settledLength() {
        return whole;
    }

    public byte[] toFile() {
        return fileFrom(0);
    }

    /** Returns the rest of the file as it would be now, from an earlier {@link #settledLength}. */
    public byte[] fileFrom(int offset) {
        var rest = new ByteWriter().putRaw(out.array(), offset, whole);
        int endingAt = rest.length();
        rest.putByte(Format.END_OF_STEPS);
        (ending != null ? ending : new Ending(Ending.Kind.STOPPED, "the game was still running")).write(rest);

        // The steps and the ending are summed apart, so that the steps are read only once however often this is called.
        checksum.update(out.array(), checksummed, whole - checksummed);
        checksummed = whole;
        rest.putFixed((int) checksum.getValue() ^ Format.checksum(rest.array(), endingAt, rest.length()));
        rest.putFixed(whole);
        byte[] mark = Format.closingMark();
        rest.putRaw(mark, 0, mark.length);
        return Arrays.copyOf(rest.array(), rest.length());
    }

    /** Ends the tape after its last whole step. Only the first ending counts. */
    void end(Ending.Kind kind, String detail) {
        if (ending == null) {
            ending = new Ending(kind, detail.length() > MAX_DETAIL ? detail.substring(0, MAX_DETAIL) : detail);
        }
    }

    void add(PlatformEvent event) {
        if (ending == null) {
            EventCodec.write(event, out);
        }
    }

    void add(Answer answer) {
        if (ending == null) {
            out.putByte(Format.ANSWER)
                    .putName(answer.kind())
                    .putWord(answer.subject())
                    .putBlock(answer.content());
        }
    }

    void addReading(Readings.Kind kind, long value) {
        if (ending == null) {
            out.putByte(Format.READING).putName(kind).putNumber(value);
        }
    }

    void addAsset(String path, int itsChecksum) {
        if (ending == null) {
            out.putByte(Format.ASSET).putText(path).putFixed(itsChecksum);
        }
    }

    void endEventsStep() {
        if (ending == null && out.length() > whole) {
            out.putByte(Format.EVENTS_STEP);
            settle();
        }
    }

    /** A game that a tool holds still is drawn again and again, which changes nothing after the first time. */
    void endRedrawStep() {
        if (ending == null && (!justRedrawn || out.length() > whole)) {
            out.putByte(Format.REDRAW_STEP);
            settle();
            justRedrawn = true;
        }
    }

    void endFrameStep(long nowNanos, boolean drew, boolean hashed, int hash) {
        if (ending != null) {
            return;
        }
        long interval = frames == 0 ? 0 : nowNanos - lastNanos;
        boolean newHash = hashed && hash != lastHash;
        out.putByte(Format.FRAME_STEP
                | (drew ? Format.DREW : 0)
                | (interval != lastInterval ? Format.NEW_INTERVAL : 0)
                | (hashed ? Format.HASHED : 0)
                | (newHash ? Format.NEW_HASH : 0));
        if (interval != lastInterval) {
            out.putNumber(interval - lastInterval);
        }
        if (newHash) {
            out.putFixed(hash);
            lastHash = hash;
        }
        lastNanos = nowNanos;
        lastInterval = interval;
        settle();
        frames += ending == null ? 1 : 0;
    }

    private void settle() {
        justRedrawn = false;
        if (out.length() > MAX_STEP_BYTES) {
            end(Ending.Kind.STOPPED, "it reached the limit of " + (Format.MAX_BYTES >> 20) + " MB");
        } else {
            whole = out.length();
        }
    }
}
