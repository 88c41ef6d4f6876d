package dev.copra.cli;

/** One line of {@code copra doctor}: what was found or, if something is lacking, how to get it. */
public record Finding(Level level, String text) {
    public enum Level {
        OK,
        /** Something that a game can do without, or that cannot be told from here. */
        NOTE,
        MISSING
    }

    public static Finding ok(String text) {
        return new Finding(Level.OK, text);
    }

    public static Finding note(String text) {
        return new Finding(Level.NOTE, text);
    }

    public static Finding missing(String text) {
        return new Finding(Level.MISSING, text);
    }
}
