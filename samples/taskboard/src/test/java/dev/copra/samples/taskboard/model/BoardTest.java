package dev.copra.samples.taskboard.model;

import static dev.copra.samples.taskboard.model.Examples.busyBoard;
import static dev.copra.samples.taskboard.model.Examples.day;
import static dev.copra.samples.taskboard.model.Examples.posted;
import static dev.copra.samples.taskboard.model.Examples.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTest {
    @Test
    void remindersAreOfWhatIsDueOrHasHadNoFeedbackOldestFirst() {
        assertThat(busyBoard().reminders(day(15)))
                .extracting(reminder -> reminder.task().id(), Reminder::due, Reminder::timing)
                .containsExactly(
                        tuple(2, day(12), Timing.OVERDUE),
                        tuple(1, day(15), Timing.TODAY),
                        tuple(3, day(17), Timing.SOON));
    }

    @Test
    void aTaskWithAllItsFeedbackIsRemindedOfUntilItIsCompleted() {
        Task task = posted(task(1, "Task", "Owner A", 10), 10);

        assertThat(Board.EMPTY.with(task).reminders(day(11))).containsExactly(new Reminder(task, null, Timing.OVERDUE));
        assertThat(Board.EMPTY.with(task.completedOn(day(11))).reminders(day(11)))
                .isEmpty();
    }

    @Test
    void ownersAreRankedByTheShareOfDatesKept() {
        List<Standing> standings = busyBoard().standings(day(15));

        assertThat(standings)
                .containsExactly(
                        new Standing("Treasurer", 2, 0, 3),
                        new Standing("Designer", 1, 1, 0),
                        new Standing("Secretary", 0, 1, 0),
                        new Standing("Cook", 0, 0, 0));
        assertThat(standings).extracting(Standing::score).containsExactly(100, 50, 0, 0);
        assertThat(new Standing("Owner A", 999, 1, 0).score()).isEqualTo(99);
    }

    @Test
    void progressCountsEachFeedbackAndReachesAHundredOnlyAtTheEnd() {
        assertThat(Board.EMPTY.percentDone()).isZero();
        assertThat(busyBoard().percentDone()).isEqualTo(30);

        Board board = Board.EMPTY;
        for (int id = 1; id < 300; id++) {
            board = board.with(task(id, "Task", "Owner A", 10).completedOn(day(1)));
        }
        assertThat(board.percentDone()).isEqualTo(100);
        assertThat(board.with(task(300, "Task", "Owner A", 10)).percentDone()).isEqualTo(99);
    }

    @Test
    void theMostUrgentTaskComesFirstAndCompletedOnesLast() {
        assertThat(busyBoard().byUrgency()).extracting(Task::id).containsExactly(2, 1, 3, 4, 5);
    }

    @Test
    void aNameInOtherCapitalsIsTheSameOwner() {
        Board board = Board.EMPTY.with(task(1, "One", "Owner A", 10)).with(task(2, "Two", "OWNER a", 10));

        assertThat(board.owners()).containsExactly("Owner A");
        assertThat(board.withOwnerRenamed("Owner A", "Owner B").tasks())
                .extracting(Task::owner)
                .containsExactly("Owner B", "Owner B");
    }
}
