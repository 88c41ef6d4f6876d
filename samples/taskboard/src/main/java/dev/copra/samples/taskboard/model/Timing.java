package dev.copra.samples.taskboard.model;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** How something stands against its date. */
public enum Timing {
    UPCOMING,
    SOON,
    TODAY,
    /** The date has passed, and it is still not done. */
    OVERDUE,
    ON_TIME,
    LATE;

    private static final int DAYS_OF_WARNING = 2;

    static Timing of(LocalDate due, @Nullable LocalDate done, LocalDate today) {
        if (done != null) {
            return done.isAfter(due) ? LATE : ON_TIME;
        } else if (today.isAfter(due)) {
            return OVERDUE;
        } else if (today.equals(due)) {
            return TODAY;
        }
        return today.plusDays(DAYS_OF_WARNING).isBefore(due) ? UPCOMING : SOON;
    }

    /** Tells whether the date has come and it is not done. */
    public boolean isOwed() {
        return this == TODAY || this == OVERDUE;
    }

    boolean needsReminder() {
        return this == SOON || isOwed();
    }

    boolean isMissed() {
        return this == OVERDUE || this == LATE;
    }
}
