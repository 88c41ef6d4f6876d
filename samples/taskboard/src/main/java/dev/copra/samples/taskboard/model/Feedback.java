package dev.copra.samples.taskboard.model;

import java.time.LocalDate;

/** What an owner had to say at a checkpoint, and the day that it was first posted. */
public record Feedback(LocalDate posted, Outlook outlook, String note) {
    /** How the owner thinks that the task is going. */
    public enum Outlook {
        ON_TRACK,
        AT_RISK,
        BLOCKED
    }
}
