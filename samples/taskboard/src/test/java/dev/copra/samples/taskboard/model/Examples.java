package dev.copra.samples.taskboard.model;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Tasks for tests, with dates as days of January 2030. */
public final class Examples {
    private Examples() {}

    public static LocalDate day(int ofJanuary) {
        return LocalDate.of(2030, 1, 1).plusDays(ofJanuary - 1);
    }

    public static Task task(int id, String title, String owner, int... days) {
        List<Checkpoint> checkpoints = new ArrayList<>();
        for (int day : days) {
            checkpoints.add(new Checkpoint("", day(day)));
        }
        return new Task(id, title, owner, "", checkpoints, null);
    }

    /** Posts feedback at a task's checkpoints in turn, on these days. */
    public static Task posted(Task task, int... days) {
        Task result = task;
        for (int day : days) {
            result = result.withFeedback(result.next(), Feedback.Outlook.ON_TRACK, "Going well.", day(day));
        }
        return result;
    }

    /** Returns a board that has one of everything on the 15th. */
    public static Board busyBoard() {
        var sketches = new Feedback(day(8), Feedback.Outlook.ON_TRACK, "Three drafts are ready. The second is best.");
        var proof = new Feedback(day(13), Feedback.Outlook.AT_RISK, "The printer wants two more days.");
        var poster = new Task(
                1,
                "Print the posters",
                "Designer",
                "Fifty copies, in colour.",
                List.of(
                        new Checkpoint("Sketches", day(8), sketches),
                        new Checkpoint("Proof", day(12), proof),
                        new Checkpoint("Delivery", day(15))),
                null);
        return new Board(List.of(
                poster,
                task(2, "Book the hall", "Secretary", 12, 20),
                task(3, "Ask every shop in the high street for a prize for the raffle", "Treasurer", 17),
                task(4, "Plan the menu", "Cook", 24, 31),
                posted(task(5, "Set the budget", "Treasurer", 5), 4).completedOn(day(5))));
    }
}
