package dev.copra.samples.taskboard;

import dev.copra.samples.taskboard.model.Checkpoint;
import dev.copra.samples.taskboard.model.Feedback;
import dev.copra.samples.taskboard.model.Task;
import dev.copra.samples.taskboard.model.Timing;
import dev.copra.translations.Translations;
import java.time.LocalDate;

/** All that the app says, in the user's language. */
final class Words {
    private Words() {}

    static String of(String key, Object... arguments) {
        return Translations.load("board/words").format(key, arguments);
    }

    /** Returns a day's name and date, with the year unless that is this year. */
    static String date(LocalDate date, LocalDate today) {
        String key = date.getYear() == today.getYear() ? "date" : "date.withYear";
        return of(key, weekday(date), date.getDayOfMonth(), item("months.short", date.getMonthValue()), year(date));
    }

    static String month(LocalDate date) {
        return of("date.month", item("months", date.getMonthValue()), year(date));
    }

    static String weekday(LocalDate date) {
        return item("weekdays", date.getDayOfWeek().getValue());
    }

    static String timing(Timing timing, LocalDate due, LocalDate today) {
        return of("timing." + timing.name(), (int) Math.abs(due.toEpochDay() - today.toEpochDay()));
    }

    static String outlook(Feedback.Outlook outlook) {
        return of("outlook." + outlook.name());
    }

    /** Returns a checkpoint's name, or its number if it has none. */
    static String name(Task task, Checkpoint checkpoint) {
        int number = task.checkpoints().indexOf(checkpoint) + 1;
        return checkpoint.name().isEmpty() ? of("checkpoint.unnamed", number) : checkpoint.name();
    }

    static String stars(int count) {
        return "★".repeat(count) + "☆".repeat(Task.MOST_STARS - count);
    }

    /** As text, because a number would get a mark for its thousands. */
    private static String year(LocalDate date) {
        return Integer.toString(date.getYear());
    }

    private static String item(String list, int number) {
        return of(list).split(" ", -1)[number - 1];
    }
}
