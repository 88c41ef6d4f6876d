package dev.copra.samples.taskboard.model;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something for exactly one owner to get done.
 *
 * @param checkpoints at least one, each on a day of its own; they are put in order, and the last is the deadline
 * @param completed the day that it was completed, or null while it is open
 */
public record Task(
        int id,
        String title,
        String owner,
        String notes,
        List<Checkpoint> checkpoints,
        @Nullable LocalDate completed) {
    public static final int MOST_STARS = 3;

    public Task {
        if (title.isBlank() || owner.isBlank() || checkpoints.isEmpty() || !haveOwnDays(checkpoints)) {
            throw new IllegalArgumentException("A task needs a title, an owner, and checkpoints on different days.");
        }
        List<Checkpoint> inOrder = new ArrayList<>(checkpoints);
        inOrder.sort(Comparator.comparing(Checkpoint::due));
        checkpoints = List.copyOf(inOrder);
    }

    /** Tells whether no two checkpoints are on the same day. */
    public static boolean haveOwnDays(List<Checkpoint> checkpoints) {
        return checkpoints.stream().map(Checkpoint::due).distinct().count() == checkpoints.size();
    }

    public boolean isOpen() {
        return completed == null;
    }

    public LocalDate deadline() {
        return checkpoints.get(checkpoints.size() - 1).due();
    }

    /** Returns the first checkpoint that has no feedback, or null if all have. */
    public @Nullable Checkpoint next() {
        for (Checkpoint checkpoint : checkpoints) {
            if (checkpoint.feedback() == null) {
                return checkpoint;
            }
        }
        return null;
    }

    /** Returns the date of the {@link #next} checkpoint, or else the deadline. */
    public LocalDate nextDate() {
        Checkpoint next = next();
        return next == null ? deadline() : next.due();
    }

    /** Returns the timing of the {@link #next} checkpoint, or else that of completing the task. */
    public Timing nextTiming(LocalDate today) {
        return Timing.of(nextDate(), completed, today);
    }

    /** Completing a task early also settles the checkpoints that were still to come. */
    public Timing timingOf(Checkpoint checkpoint, LocalDate today) {
        Feedback feedback = checkpoint.feedback();
        return Timing.of(checkpoint.due(), feedback == null ? completed : feedback.posted(), today);
    }

    /** Returns the timing of each checkpoint, and then that of completing the task by its deadline. */
    List<Timing> timings(LocalDate today) {
        List<Timing> timings = new ArrayList<>();
        checkpoints.forEach(checkpoint -> timings.add(timingOf(checkpoint, today)));
        timings.add(Timing.of(deadline(), completed, today));
        return timings;
    }

    /** Returns the checkpoint that needs feedback before the task may be completed, or null if none does. */
    public @Nullable Checkpoint owed(LocalDate today) {
        return nextTiming(today).isOwed() ? next() : null;
    }

    /** Returns the share that is done, from 0 to 1. Each feedback is a step, and completion is the last. */
    public float progress() {
        long posted = checkpoints.stream()
                .filter(checkpoint -> checkpoint.feedback() != null)
                .count();
        return isOpen() ? posted / (checkpoints.size() + 1f) : 1;
    }

    /** Returns the reward: 3 stars for keeping every date, 2 for keeping the deadline, 1 for finishing, and 0 before. */
    public int stars() {
        if (completed == null) {
            return 0;
        } else if (completed.isAfter(deadline())) {
            return 1;
        }
        return timings(completed).contains(Timing.LATE) ? 2 : MOST_STARS;
    }

    /** Posts feedback at one of the checkpoints. Rewording it later does not change the day that it counts for. */
    public Task withFeedback(Checkpoint checkpoint, Feedback.Outlook outlook, String note, LocalDate today) {
        Feedback earlier = checkpoint.feedback();
        var feedback = new Feedback(earlier == null ? today : earlier.posted(), outlook, note);
        List<Checkpoint> changed = new ArrayList<>(checkpoints);
        changed.set(checkpoints.indexOf(checkpoint), new Checkpoint(checkpoint.name(), checkpoint.due(), feedback));
        return new Task(id, title, owner, notes, changed, completed);
    }

    /** @throws IllegalStateException if feedback is {@link #owed} */
    public Task completedOn(LocalDate today) {
        if (owed(today) != null) {
            throw new IllegalStateException("A checkpoint that is due has no feedback. Post that first.");
        }
        return new Task(id, title, owner, notes, checkpoints, today);
    }

    public Task reopened() {
        return new Task(id, title, owner, notes, checkpoints, null);
    }

    Task withOwner(String newOwner) {
        return new Task(id, title, newOwner, notes, checkpoints, completed);
    }
}
