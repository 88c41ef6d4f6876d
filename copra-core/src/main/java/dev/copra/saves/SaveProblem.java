package dev.copra.saves;

/**
 * An event for trouble with saves that no call could throw for. It comes at the end of a frame, so a listener
 * on the first scene hears of what was found at launch.
 *
 * @param message in English, for the developer: the file, the cause and the remedy
 */
public record SaveProblem(Kind kind, String message) {
    /** What happened. */
    public enum Kind {
        /** An automatic write failed. It is tried again, and not reported again until one has worked. */
        NOT_WRITTEN,
        /** A save was damaged. It is kept aside, and the last good one is in use. */
        RESTORED,
        /** A save was damaged and there was no good one. It is kept aside, and the game starts without it. */
        LOST,
        /** A save could not be read, or is from a newer version. It is left alone, so nothing can take its place. */
        UNREADABLE
    }
}
