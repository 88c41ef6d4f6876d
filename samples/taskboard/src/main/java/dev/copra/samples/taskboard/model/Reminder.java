package dev.copra.samples.taskboard.model;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Something that is due soon or overdue: feedback at a checkpoint, or with null for that, completing the task. */
public record Reminder(Task task, @Nullable Checkpoint checkpoint, Timing timing) {
    public LocalDate due() {
        return checkpoint == null ? task.deadline() : checkpoint.due();
    }
}
