package dev.copra.samples.taskboard.model;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A day by which the owner is to post feedback. Its name may be empty. */
public record Checkpoint(
        String name, LocalDate due, @Nullable Feedback feedback) {
    public Checkpoint(String name, LocalDate due) {
        this(name, due, null);
    }
}
