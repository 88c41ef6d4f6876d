package dev.copra.time.internal;

import dev.copra.math.internal.Growth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Ticks tasks in order of priority and arrival. Tasks may wake and sleep at any time, also during a pass: one that
 * wakes then runs in that pass only if its place is still ahead.
 */
public final class TaskList {
    private static final Comparator<Task> ORDER = (first, second) -> first.priority() != second.priority()
            ? Integer.compare(first.priority(), second.priority())
            : Long.compare(first.arrival, second.arrival);

    private static final byte GAME_TIME = 1;
    private static final byte REAL_TIME = 2;

    private final byte bit;

    /** The list that numbers arrivals, so that a task which changes lists keeps its place. */
    private final TaskList first;

    private Task[] tasks = new Task[0];
    private int size;
    private long arrivals;
    private int cursor = -1;
    private @Nullable Task tickingLatecomer;

    /** Tasks that woke with a place before the end of the array, and have not been merged into it. */
    private final PriorityQueue<Task> latecomers = new PriorityQueue<>(ORDER);

    private final List<Task> awaitingMerge = new ArrayList<>();

    /** Makes a list for game time. */
    public TaskList() {
        bit = GAME_TIME;
        first = this;
    }

    /** Makes the real-time twin of a list. Waking a task in either takes it from the other. */
    TaskList(TaskList gameTime) {
        bit = REAL_TIME;
        first = gameTime;
    }

    /** Gives a new task its place, behind all others of its priority. */
    public void admit(Task task, boolean awake) {
        task.arrival = first.arrivals++;
        setAwake(task, awake);
    }

    public void setAwake(Task task, boolean awake) {
        task.awakeIn = awake ? bit : 0;
        if (!awake || (task.listedIn & bit) != 0) {
            return;
        }
        task.listedIn |= bit;
        if (size == 0 || ORDER.compare(tasks[size - 1], task) < 0) {
            append(task);
        } else {
            latecomers.add(task);
        }
    }

    /** Keeps a task that is about to be admitted out of the pass now under way. */
    public void holdUntilNextPass(Task task) {
        task.listedIn |= bit;
        awaitingMerge.add(task);
    }

    /** Returns the task whose tick is running, if any. */
    public @Nullable Task ticking() {
        return tickingLatecomer != null || cursor < 0 ? tickingLatecomer : tasks[cursor];
    }

    public void tick(float seconds) {
        mergeLatecomers();
        int sleeping = 0;
        for (int i = 0; i < size; i++) {
            if (!latecomers.isEmpty()) {
                tickLatecomersBefore(i, seconds);
            }
            Task task = tasks[i];
            if (task.awakeIn == bit) {
                cursor = i;
                task.tick(seconds);
            } else {
                sleeping++;
            }
        }
        cursor = -1;
        // Closing gaps moves every later task, so it waits until there are enough of them to pay for that.
        if (sleeping > size / 16) {
            dropSleepers();
        }
    }

    private void tickLatecomersBefore(int index, float seconds) {
        Task previous = tasks[index - 1];
        while (!latecomers.isEmpty() && ORDER.compare(latecomers.element(), tasks[index]) < 0) {
            Task task = latecomers.remove();
            awaitingMerge.add(task);
            if (task.awakeIn == bit && ORDER.compare(previous, task) < 0) {
                previous = task;
                tickingLatecomer = task;
                task.tick(seconds);
                tickingLatecomer = null;
            }
        }
    }

    private void mergeLatecomers() {
        while (!latecomers.isEmpty()) {
            awaitingMerge.add(latecomers.remove());
        }
        if (awaitingMerge.isEmpty()) {
            return;
        }
        for (int i = 0; i < awaitingMerge.size(); i++) {
            append(awaitingMerge.get(i));
        }
        awaitingMerge.clear();
        Arrays.sort(tasks, 0, size, ORDER);
    }

    private void append(Task task) {
        if (size == tasks.length) {
            tasks = Arrays.copyOf(tasks, Growth.beyond(size));
        }
        tasks[size++] = task;
    }

    private void dropSleepers() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Task task = tasks[i];
            if (task.awakeIn == bit) {
                tasks[kept++] = task;
            } else {
                task.listedIn ^= bit;
            }
        }
        Arrays.fill(tasks, kept, size, null);
        size = kept;
    }
}
