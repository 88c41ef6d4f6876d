package dev.copra.time.internal;

/**
 * An action, a timer or an update as a developer is shown it.
 *
 * @param elapsed the seconds that have passed of its present lap or wait
 * @param length the seconds of that lap or wait: infinite if it never ends, and 0 for work done in every frame
 */
public record Activity(String name, double elapsed, double length) {
    public static Activity everyFrame(String name) {
        return new Activity(name, 0, 0);
    }
}
