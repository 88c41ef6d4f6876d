package dev.copra.samples.taskboard;

import dev.copra.samples.taskboard.model.Checkpoint;
import dev.copra.samples.taskboard.model.Reminder;
import dev.copra.samples.taskboard.model.Standing;
import dev.copra.samples.taskboard.model.Task;
import dev.copra.samples.taskboard.model.Timing;
import dev.copra.ui.Column;
import dev.copra.ui.Plate;
import dev.copra.ui.ProgressBar;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import java.time.LocalDate;

/** A row of any of the three lists. Rows are reused, so each way of showing one sets every part. */
final class Card extends Row {
    private final Disc owner = new Disc(40);
    private final Text title = Look.line(Look.STRONG);
    private final Text detail = Look.line(Text.CAPTION);
    private final Chip chip = new Chip();
    private final Text wanted = new Text("", Look.LABEL).setMaxLines(1);
    private final ProgressBar bar = new ProgressBar(0);

    Card() {
        bar.setFixedHeight(6);
        addChild(owner);
        addChild(new Column(title, new Row(detail, chip), wanted, bar))
                .setGap(5)
                .grow();
        setGap(12);
    }

    void show(Task task, LocalDate today) {
        show(task.owner(), task.title(), task.owner());
        if (task.isOpen()) {
            Timing timing = task.nextTiming(today);
            chip.show(Words.timing(timing, task.nextDate(), today), Tone.of(timing));
        } else {
            chip.show(Words.of("task.done", Words.stars(task.stars())), Tone.GOOD);
        }
        showBar(task.progress(), task.isOpen() ? Tone.INFO : Tone.GOOD);
    }

    void show(Reminder reminder, LocalDate today) {
        Task task = reminder.task();
        Checkpoint checkpoint = reminder.checkpoint();
        show(task.owner(), task.title(), task.owner());
        wanted.setText(
                checkpoint == null
                        ? Words.of("reminder.complete")
                        : Words.of("reminder.feedback", Words.name(task, checkpoint)));
        wanted.setVisible(true);
        chip.show(Words.timing(reminder.timing(), reminder.due(), today), Tone.of(reminder.timing()));
        bar.setVisible(false);
    }

    void show(Standing standing) {
        String record =
                Words.of("owner.record", standing.stars(), standing.kept(), standing.kept() + standing.missed());
        show(standing.owner(), standing.owner(), record);
        Tone tone = toneOf(standing);
        chip.show(standing.hasScore() ? Words.of("percent", standing.score()) : Words.of("owner.noScore"), tone);
        showBar(standing.score() / 100f, tone);
    }

    private void show(String ownerName, String titleText, String detailText) {
        owner.showOwner(ownerName);
        title.setText(titleText);
        detail.setText(detailText);
    }

    private void showBar(float share, Tone tone) {
        wanted.setVisible(false);
        bar.jumpTo(share).setVisible(true);
        bar.setStyle(ProgressBar.FILL, style -> style.withSkin(Plate.of(tone.ink(), Plate.ROUND)));
    }

    private static Tone toneOf(Standing standing) {
        if (!standing.hasScore()) {
            return Tone.NEUTRAL;
        }
        return standing.score() >= 80 ? Tone.GOOD : standing.score() >= 50 ? Tone.WARNING : Tone.BAD;
    }
}
