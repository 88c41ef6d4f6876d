package dev.copra.input.internal;

/** Runs the motors of a pad, which goes by the platform's own id. */
@FunctionalInterface
public interface Motors {
    void rumble(int pad, float strong, float weak, int milliseconds);
}
