package dev.copra.time.internal;

import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import dev.copra.time.FixedSteps;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Handle;
import dev.copra.time.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The timers of one owner, which sleep and wake together and run in the order added. */
public final class TimerGroup extends Task {
    private static final float SHORTEST_FIXED_STEP = 1e-5f;

    private final GameThread thread;
    private final TaskScheduler scheduler;
    private final List<Timer> timers = new ArrayList<>(2);
    private boolean ticking;

    public TimerGroup(GameThread thread, TaskScheduler scheduler) {
        this.thread = thread;
        this.scheduler = scheduler;
    }

    public Handle add(Timing timing, FloatConsumer callback) {
        Timer timer = new IntervalTimer(this, timing, Objects.requireNonNull(callback, "callback"));
        String name = timing.name();
        int namesake = name == null ? -1 : indexOf(name);
        if (namesake < 0) {
            return append(timer);
        }
        timers.set(namesake, timer).cancel();
        return timer;
    }

    public Handle addFixedStep(float step, FloatConsumer onStep, FloatConsumer onRemainder) {
        if (Require.positive(step, "step") < SHORTEST_FIXED_STEP) {
            throw new IllegalArgumentException(
                    "A step of " + step + " s is too short to keep up with. Is it 1f / 60 that was meant?");
        }
        return append(new FixedStepTimer(
                this, step, Objects.requireNonNull(onStep, "onStep"), Objects.requireNonNull(onRemainder, "onFrame")));
    }

    public @Nullable Handle find(String name) {
        int index = indexOf(name);
        return index < 0 ? null : timers.get(index);
    }

    public void cancelAll() {
        for (int i = 0; i < timers.size(); i++) {
            timers.get(i).cancel();
        }
    }

    public int countActive() {
        int count = 0;
        for (int i = 0; i < timers.size(); i++) {
            count += timers.get(i).isActive() ? 1 : 0;
        }
        return count;
    }

    public void describeTimers(List<Activity> out) {
        for (Timer timer : timers) {
            if (timer.isActive()) {
                out.add(timer.describe());
            }
        }
    }

    /** Tells whether the group has run dry. Its owner then starts a new one, which takes a new place in the order. */
    public boolean isSpent() {
        if (!ticking) {
            dropEnded();
        }
        return timers.isEmpty();
    }

    @Override
    protected void tick(float seconds) {
        ticking = true;
        for (int i = 0; i < timers.size(); i++) {
            Timer timer = timers.get(i);
            if (timer.mayFire()) {
                timer.advance(seconds);
            }
        }
        ticking = false;
        if (isSpent()) {
            sleep();
        }
    }

    long pass() {
        return scheduler.pass();
    }

    FixedSteps newFixedSteps() {
        return scheduler.newFixedSteps();
    }

    void checkThread() {
        thread.check();
    }

    private Timer append(Timer timer) {
        timers.add(timer);
        return timer;
    }

    private int indexOf(String name) {
        for (int i = 0; i < timers.size(); i++) {
            if (timers.get(i).isActive() && name.equals(timers.get(i).name)) {
                return i;
            }
        }
        return -1;
    }

    private void dropEnded() {
        int kept = 0;
        for (int i = 0; i < timers.size(); i++) {
            if (timers.get(i).isActive()) {
                if (kept != i) {
                    timers.set(kept, timers.get(i));
                }
                kept++;
            }
        }
        while (timers.size() > kept) {
            timers.remove(timers.size() - 1);
        }
    }
}
