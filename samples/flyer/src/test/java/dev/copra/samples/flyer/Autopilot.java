package dev.copra.samples.flyer;

/** A simple player: flaps whenever the bird sinks near the bottom of the gap ahead, at most six times a second. */
final class Autopilot {
    private Autopilot() {}

    static boolean wantsToFlap(Flight flight) {
        int gate = Course.nearestGate(flight.x() + Course.GATE_SPACING / 2 - 50);
        return flight.y() + flight.climbRate() * 0.05f < flight.course().gapBottom(gate) + 40
                && flight.climbRate() < 200;
    }
}
