package dev.copra.ui;

/** Measures a finger's speed along one axis over the same short time, however many frames fall within it. */
final class Speedometer {
    private static final double WINDOW_SECONDS = 0.1;
    private static final int CAPACITY = 64;

    private final double[] times = new double[CAPACITY];
    private final double[] places = new double[CAPACITY];
    private int newest;

    void start(double place) {
        newest = 0;
        times[0] = 0;
        places[0] = place;
    }

    /** Records where the finger is, some seconds after the last record. */
    void record(double seconds, double place) {
        double time = times[newest % CAPACITY] + seconds;
        newest++;
        times[newest % CAPACITY] = time;
        places[newest % CAPACITY] = place;
    }

    /** Returns units a second. */
    double speed() {
        int last = newest % CAPACITY;
        double since = times[last] - WINDOW_SECONDS;
        int oldest = Math.max(0, newest - CAPACITY + 1);
        int before = newest;
        while (before > oldest && times[before % CAPACITY] > since) {
            before--;
        }
        double time = times[before % CAPACITY];
        double place = places[before % CAPACITY];
        if (time < since) {
            int after = (before + 1) % CAPACITY;
            place += (places[after] - place) * (since - time) / (times[after] - time);
            time = since;
        }
        return time == times[last] ? 0 : (places[last] - place) / (times[last] - time);
    }
}
