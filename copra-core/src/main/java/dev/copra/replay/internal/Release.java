package dev.copra.replay.internal;

/** Which Copra this is. A recording notes it, since another release may run the same game differently. */
final class Release {
    /** The project's version, which a test compares with that of the build. */
    static final String NUMBER = "0.1.0";

    private Release() {}
}
