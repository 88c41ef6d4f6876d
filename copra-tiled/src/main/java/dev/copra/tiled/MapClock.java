package dev.copra.tiled;

/** The time for which a map has run, which keeps all its animated tiles in step. */
final class MapClock {
    /** Frames of 1/60 s as floats would otherwise reach a round time a frame late, as often as not. */
    private static final double HEAD_START = 0.01;

    private double millis = HEAD_START;

    double millis() {
        return millis;
    }

    void advance(float seconds) {
        millis += seconds * 1000.0;
    }
}
