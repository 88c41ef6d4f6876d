package dev.copra.samples.taskboard;

import dev.copra.samples.taskboard.model.Board;
import dev.copra.ui.Box;
import dev.copra.ui.Button;
import dev.copra.ui.Column;
import dev.copra.ui.ProgressBar;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import java.time.LocalDate;

/** The app's name, today's date, the overall progress, and the way to a new task. */
final class Header extends Column {
    private final Text name = Text.title("").setMaxLines(1);
    private final Text date = Look.line(Text.CAPTION);
    private final Button add;
    private final Text count = Look.line(Text.CAPTION);
    private final Text percent = new Text("", Look.STRONG);
    private final ProgressBar bar = new ProgressBar(0);
    private final Box progress = new Column(new Row(count, percent), bar).setGap(5);

    Header(Runnable addTask) {
        add = Button.primary("", addTask);
        addChild(new Row(new Column(name, date).setGap(0).grow(), add));
        addChild(progress);
    }

    void show(Board board, LocalDate today) {
        name.setText(Words.of("app"));
        date.setText(Words.date(today, today));
        add.setText("+ " + Words.of("task.new"));
        count.setText(Words.of("progress", board.completedCount(), board.tasks().size()));
        percent.setText(Words.of("percent", board.percentDone()));
        bar.setProgress(board.percentDone() / 100f);
        progress.setVisible(!board.tasks().isEmpty());
    }
}
