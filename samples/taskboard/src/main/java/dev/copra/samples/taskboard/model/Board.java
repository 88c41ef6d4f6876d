package dev.copra.samples.taskboard.model;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All the tasks. Owners are known by their names, and exist for as long as they have a task. */
public record Board(List<Task> tasks) {
    public static final Board EMPTY = new Board(List.of());

    public Board {
        tasks = List.copyOf(tasks);
    }

    public int unusedId() {
        return tasks.stream().mapToInt(Task::id).max().orElse(0) + 1;
    }

    public @Nullable Task task(int id) {
        return tasks.stream().filter(task -> task.id() == id).findAny().orElse(null);
    }

    /** Adds a task, or replaces the one with its id. An owner's name in other capitals means the same owner. */
    public Board with(Task task) {
        List<Task> changed = new ArrayList<>(without(task).tasks);
        String known = ownerCalled(task.owner());
        changed.add(known == null ? task : task.withOwner(known));
        changed.sort(Comparator.comparingInt(Task::id));
        return new Board(changed);
    }

    public Board without(Task task) {
        List<Task> rest = new ArrayList<>(tasks);
        rest.removeIf(other -> other.id() == task.id());
        return new Board(rest);
    }

    public Board withOwnerRenamed(String owner, String newName) {
        List<Task> changed = new ArrayList<>();
        tasks.forEach(task -> changed.add(task.owner().equals(owner) ? task.withOwner(newName) : task));
        return new Board(changed);
    }

    /** Returns the owners, in the order of their names. */
    public List<String> owners() {
        List<String> owners = new ArrayList<>();
        tasks.stream().map(Task::owner).distinct().forEach(owners::add);
        owners.sort(String::compareToIgnoreCase);
        return owners;
    }

    /** Returns the owner who has this name in any capitals, or null. */
    public @Nullable String ownerCalled(String name) {
        return owners().stream().filter(name::equalsIgnoreCase).findAny().orElse(null);
    }

    /** Returns the open tasks by their next dates, and then the completed ones, latest first. */
    public List<Task> byUrgency() {
        List<Task> sorted = new ArrayList<>(tasks);
        sorted.sort(Comparator.comparing((Task task) -> !task.isOpen()).thenComparingLong(task -> {
            LocalDate completed = task.completed();
            return completed == null ? task.nextDate().toEpochDay() : -completed.toEpochDay();
        }));
        return sorted;
    }

    /** Returns what needs attention, oldest first. */
    public List<Reminder> reminders(LocalDate today) {
        List<Reminder> reminders = new ArrayList<>();
        for (Task task : tasks) {
            for (Checkpoint checkpoint : task.checkpoints()) {
                reminders.add(new Reminder(task, checkpoint, task.timingOf(checkpoint, today)));
            }
            if (task.next() == null) {
                reminders.add(new Reminder(task, null, task.nextTiming(today)));
            }
        }
        reminders.removeIf(reminder -> !reminder.timing().needsReminder());
        reminders.sort(Comparator.comparing(Reminder::due));
        return reminders;
    }

    /** Returns every owner's record, the most punctual first, and by stars among equals. */
    public List<Standing> standings(LocalDate today) {
        List<Standing> standings = new ArrayList<>();
        owners().forEach(owner -> standings.add(Standing.of(owner, tasks, today)));
        standings.sort(Comparator.comparing(Standing::hasScore)
                .thenComparingInt(Standing::score)
                .thenComparingInt(Standing::stars)
                .reversed());
        return standings;
    }

    public int completedCount() {
        return (int) tasks.stream().filter(task -> !task.isOpen()).count();
    }

    /** Returns the mean of the tasks' progress as a percentage, which is 100 only when all are completed. */
    public int percentDone() {
        double mean = tasks.stream().mapToDouble(Task::progress).average().orElse(0);
        return (int) Math.min(Math.round(100 * mean), completedCount() == tasks.size() ? 100 : 99);
    }
}
