package dev.copra.samples.taskboard.model;

import java.time.LocalDate;
import java.util.List;

/** An owner's record: the dates kept and missed, and the stars earned. Dates that can still be kept do not count. */
public record Standing(String owner, int kept, int missed, int stars) {
    static Standing of(String owner, List<Task> tasks, LocalDate today) {
        int kept = 0;
        int missed = 0;
        int stars = 0;
        for (Task task : tasks) {
            if (task.owner().equals(owner)) {
                stars += task.stars();
                for (Timing timing : task.timings(today)) {
                    kept += timing == Timing.ON_TIME ? 1 : 0;
                    missed += timing.isMissed() ? 1 : 0;
                }
            }
        }
        return new Standing(owner, kept, missed, stars);
    }

    public boolean hasScore() {
        return kept + missed > 0;
    }

    /** Returns the percentage of dates kept, rounded down so that 100 means all. It is 0 with no score yet. */
    public int score() {
        return hasScore() ? 100 * kept / (kept + missed) : 0;
    }
}
