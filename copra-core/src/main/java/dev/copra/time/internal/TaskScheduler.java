package dev.copra.time.internal;

import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import dev.copra.time.FixedSteps;
import dev.copra.time.Scheduler;
import java.util.function.Consumer;

/** One pass of game time: actions, updates, timers, and then the functions posted from any thread. */
public final class TaskScheduler implements Scheduler {
    private final GameThread thread;
    private final TaskList actions = new TaskList();
    private final TaskList updates = new TaskList();
    private final TaskList timers = new TaskList();
    private final TaskList realActions = new TaskList(actions);
    private final TaskList realUpdates = new TaskList(updates);
    private final TaskList realTimers = new TaskList(timers);
    private final Inbox<Runnable> posted = new Inbox<>();
    private final Consumer<Runnable> runPosted = Runnable::run;
    private final FrameWindow frames = new FrameWindow();
    private final PhaseWatch phases = new PhaseWatch();
    private float timeScale = 1;
    private double time;
    private double realSeconds;
    private long pass;

    public TaskScheduler(GameThread thread) {
        this.thread = thread;
    }

    public void tick(float unscaled) {
        float seconds = unscaled * timeScale;
        time += seconds;
        phases.enter(Phase.ACTIONS);
        actions.tick(seconds);
        phases.enter(Phase.UPDATES);
        updates.tick(seconds);
        pass++;
        phases.enter(Phase.TIMERS);
        timers.tick(seconds);
        posted.drain(runPosted);
    }

    /** Runs the tasks that neither the pause nor the time scale applies to. */
    public void tickRealTime(float seconds) {
        realSeconds += seconds;
        phases.enter(Phase.ACTIONS);
        realActions.tick(seconds);
        phases.enter(Phase.UPDATES);
        realUpdates.tick(seconds);
        pass++;
        phases.enter(Phase.TIMERS);
        realTimers.tick(seconds);
    }

    /**
     * Returns a number that rises as the timers begin. By it, a fixed step that is scheduled afresh from its own callback
     * avoids getting the same frame twice, which might never end.
     */
    public long pass() {
        return pass;
    }

    public FrameWindow frames() {
        return frames;
    }

    public PhaseWatch phases() {
        return phases;
    }

    public TaskList actions(boolean realTime) {
        return realTime ? realActions : actions;
    }

    public TaskList updates(boolean realTime) {
        return realTime ? realUpdates : updates;
    }

    public TaskList timers(boolean realTime) {
        return realTime ? realTimers : timers;
    }

    /** May be called from any thread. */
    public void post(Runnable function) {
        posted.post(function);
    }

    public void reset() {
        posted.clear();
        timeScale = 1;
        time = 0;
    }

    @Override
    public void setTimeScale(float scale) {
        thread.check();
        timeScale = Require.notNegative(scale, "time scale");
    }

    @Override
    public float getTimeScale() {
        return timeScale;
    }

    @Override
    public double getTime() {
        return time;
    }

    @Override
    public double getRealTime() {
        return realSeconds;
    }

    @Override
    public FixedSteps newFixedSteps() {
        return frames.new Steps();
    }
}
