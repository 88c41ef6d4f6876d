package dev.copra.replay.internal;

/**
 * Why a recording stops where it does.
 *
 * @param detail the exception of a crash, or the reason for stopping early
 */
public record Ending(Kind kind, String detail) {
    /** The names are written into recordings, so they must not change. */
    public enum Kind {
        CLOSED,
        CRASHED,
        /** The game ran on, or its process was killed. */
        STOPPED
    }

    static Ending read(ByteReader in) {
        return new Ending(in.getName(Kind.values()), in.getText());
    }

    /** Spells the kind out, whatever words the recording has had. */
    void write(ByteWriter out) {
        out.putNumber(-1).putText(kind.name()).putText(detail);
    }
}
