package dev.copra.actions;

import dev.copra.math.internal.Require;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Run;
import dev.copra.time.Handle;

/** Plays one action lap after lap. Every lap runs in full, however many of them one frame spans. */
final class Repeat extends Description {
    static final int FOREVER = -1;

    /** In seconds. An endless loop of shorter laps would keep a frame from ever finishing. */
    static final double SHORTEST_ENDLESS_LAP = 10 * Time.SLACK;

    private final Description lap;
    private final int times;

    private Repeat(Description lap, int times) {
        super(times == FOREVER ? Time.ENDLESS : lap.seconds * times, lap);
        this.lap = lap;
        this.times = times;
    }

    static Description times(int times, Description lap) {
        requireEnd(lap);
        return Require.atLeast(0, times, "The number of repeats") == 0 ? new Delay(0) : new Repeat(lap, times);
    }

    static Description forever(Description lap) {
        requireEnd(lap);
        if (lap.seconds < SHORTEST_ENDLESS_LAP) {
            throw new IllegalArgumentException("repeatForever was given an action that takes no time, so a frame would"
                    + " never finish. Put a delay in the loop, or use scheduleUpdate to run code every frame.");
        }
        return new Repeat(lap, FOREVER);
    }

    private static void requireEnd(Description lap) {
        if (lap.isEndless()) {
            throw new IllegalArgumentException(
                    "An endless action cannot be repeated, because its first lap never ends. Run it as it is.");
        }
    }

    @Override
    String describe() {
        return Wording.repeated(lap.describe(), times);
    }

    @Override
    public Description reversed() {
        return new Repeat(lap.reversed(), times);
    }

    @Override
    public Run start(Node target) {
        Run flat = lap.startFlat(target, times);
        return flat != null ? flat : new TreeRun(target, this);
    }

    @Override
    Playback playOn(Node node) {
        Playback playback = lap.playOn(node);
        return new Playback() {
            private long finished;

            @Override
            public void begin() {
                finished = 0;
                playback.begin();
            }

            @Override
            public void seek(double time, Handle run) {
                while (finished + 1 != times && Time.reached(time, (finished + 1) * lap.seconds)) {
                    playback.seek(lap.seconds, run);
                    if (run.isActive()) {
                        finished++;
                        playback.begin();
                    }
                    if (!run.isActive()) {
                        return;
                    }
                }
                double intoLap = Time.snap(time - finished * lap.seconds, lap.seconds);
                // A finished lap's start values are gone, so an ease that turns back waits at the start of this one.
                playback.seek(finished > 0 ? Math.max(intoLap, 0) : intoLap, run);
            }

            @Override
            public void interrupt() {
                playback.interrupt();
            }
        };
    }
}
