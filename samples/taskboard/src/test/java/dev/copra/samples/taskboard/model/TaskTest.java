package dev.copra.samples.taskboard.model;

import static dev.copra.samples.taskboard.model.Examples.day;
import static dev.copra.samples.taskboard.model.Examples.posted;
import static dev.copra.samples.taskboard.model.Examples.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskTest {
    private final Task task = task(1, "Task", "Owner A", 20, 10);

    @Test
    void itNeedsATitleAnOwnerAndCheckpointsOnDaysOfTheirOwn() {
        assertThatIllegalArgumentException().isThrownBy(() -> task(1, " ", "Owner A", 10));
        assertThatIllegalArgumentException().isThrownBy(() -> task(1, "Task", "\u3000", 10));
        assertThatIllegalArgumentException().isThrownBy(() -> task(1, "Task", "Owner A"));
        assertThatIllegalArgumentException().isThrownBy(() -> task(1, "Task", "Owner A", 10, 12, 10));
    }

    @ParameterizedTest
    @CsvSource({"7, UPCOMING", "8, SOON", "9, SOON", "10, TODAY", "11, OVERDUE"})
    void theEarliestCheckpointComesDueFirst(int today, Timing timing) {
        assertThat(task.nextTiming(day(today))).isEqualTo(timing);
    }

    @Test
    void rewordedFeedbackStillCountsForItsFirstDay() {
        Task onTime = posted(task, 10);
        Task reworded = onTime.withFeedback(onTime.checkpoints().get(0), Feedback.Outlook.BLOCKED, "Stuck", day(15));

        Checkpoint first = reworded.checkpoints().get(0);
        assertThat(first.feedback()).isEqualTo(new Feedback(day(10), Feedback.Outlook.BLOCKED, "Stuck"));
        assertThat(reworded.timingOf(first, day(15))).isEqualTo(Timing.ON_TIME);
    }

    @Test
    void itCannotBeCompletedWhileFeedbackIsOwed() {
        assertThatIllegalStateException().isThrownBy(() -> task.completedOn(day(10)));
        assertThat(posted(task, 10).completedOn(day(10)).isOpen()).isFalse();
    }

    @Test
    void starsFollowTheDatesKept() {
        assertThat(task.stars()).isZero();
        assertThat(task.completedOn(day(9)).stars()).isEqualTo(3);
        assertThat(posted(task, 10, 20).completedOn(day(20)).stars()).isEqualTo(3);
        assertThat(posted(task, 11, 20).completedOn(day(20)).stars()).isEqualTo(2);
        assertThat(posted(task, 10, 20).completedOn(day(21)).stars()).isEqualTo(1);
        assertThat(task.completedOn(day(9)).reopened()).isEqualTo(task);
    }
}
