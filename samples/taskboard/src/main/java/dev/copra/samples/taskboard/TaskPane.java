package dev.copra.samples.taskboard;

import dev.copra.graphics.Insets;
import dev.copra.math.Color;
import dev.copra.samples.taskboard.model.Checkpoint;
import dev.copra.samples.taskboard.model.Feedback;
import dev.copra.samples.taskboard.model.Task;
import dev.copra.samples.taskboard.model.Timing;
import dev.copra.ui.Box;
import dev.copra.ui.Button;
import dev.copra.ui.Column;
import dev.copra.ui.Dialog;
import dev.copra.ui.Panel;
import dev.copra.ui.Plate;
import dev.copra.ui.Row;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Spacer;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** One task in full: its checkpoints with their feedback, and all that can be done to it. */
final class TaskPane extends Panel {
    private final BoardScene scene;
    private final Task task;
    private final LocalDate today;
    private final Button back = Look.link(Words.of("back"), this::close);
    private final ScrollView body = new ScrollView();
    private final Widget ownerInBar;
    private final Widget ownerInBody;

    /** The buttons that move the task on, in the order that they will be needed. */
    private final List<Button> steps = new ArrayList<>();

    TaskPane(BoardScene scene, Task task) {
        this.scene = scene;
        this.task = task;
        today = scene.today();
        Button edit = Look.link(Words.of("edit"), () -> new TaskForm(scene, task).open());
        edit.setVisible(task.isOpen());
        Button delete = Look.link(Words.of("delete"), this::confirmDelete);
        delete.setStyle(style -> style.withColor(Tone.BAD.ink()));
        ownerInBar = ownerRow().grow();
        ownerInBody = ownerRow();

        Box content = body.getContent().setGap(12);
        content.addChild(Text.title(task.title()));
        content.addChild(ownerInBody);
        content.addChild(new Text(task.notes())).setVisible(!task.notes().isEmpty());
        content.addChild(new Text(Words.of("checkpoints"), Look.LABEL));
        task.checkpoints().forEach(checkpoint -> content.addChild(describe(checkpoint)));

        addChild(new Row(back, ownerInBar, new Spacer(), edit, delete)).setGap(0);
        addChild(body);
        addChild(footer());
        setPadding(new Insets(16, 8, 16, 16)).setGap(10).grow();
    }

    Task task() {
        return task;
    }

    /** Scrolls to where the user was in an earlier view of the same task. */
    void carryOnFrom(TaskPane earlier) {
        body.jumpTo(0, earlier.body.getScrollY());
    }

    /** With the screen to itself, the pane needs a way back, which takes the owner's place in the bar. */
    void setAlone(boolean alone) {
        back.setVisible(alone);
        ownerInBar.setVisible(!alone);
        ownerInBody.setVisible(alone);
    }

    void focusNextStep() {
        steps.get(0).requestFocus();
    }

    private Button step(String text, boolean primary, Runnable action) {
        Button button = primary ? Button.primary(text, action) : new Button(text, action);
        steps.add(button);
        return button;
    }

    private Widget ownerRow() {
        return new Row(
                new Disc(28).showOwner(task.owner()), Look.line(Text.BODY).setText(task.owner()));
    }

    private void close() {
        scene.select(null);
    }

    private Widget describe(Checkpoint checkpoint) {
        Timing timing = task.timingOf(checkpoint, today);
        Feedback feedback = checkpoint.feedback();
        String number = Integer.toString(task.checkpoints().indexOf(checkpoint) + 1);
        Disc mark = new Disc(28).show(feedback == null ? number : "✓", Tone.of(timing));
        Widget name = new Text(Words.name(task, checkpoint), Look.STRONG).grow();
        Widget date = Text.caption(Words.date(checkpoint.due(), today)).grow();
        Chip status = new Chip().show(Words.timing(timing, checkpoint.due(), today), Tone.of(timing));

        var card = new Column(
                new Row(mark, new Column(name, new Row(date, status)).setGap(2).grow()));
        card.setGap(6).setPadding(12);
        card.setStyle(style -> style.withSkin(Plate.of(Color.rgb(0xF6F7FB), 12)));
        if (feedback != null) {
            card.addChild(new Text(feedback.note()));
        }
        if (feedback != null || task.isOpen()) {
            card.addChild(feedbackRow(checkpoint, timing));
        }
        return card;
    }

    private Row feedbackRow(Checkpoint checkpoint, Timing timing) {
        Feedback feedback = checkpoint.feedback();
        Runnable write = () -> new FeedbackForm(scene, task, checkpoint).open();
        if (feedback == null) {
            return new Row(step(Words.of("feedback.post"), timing.isOwed(), write));
        }
        Button reword = Look.link(Words.of("feedback.edit"), write);
        reword.setVisible(task.isOpen());
        return new Row(
                new Chip().show(Words.outlook(feedback.outlook()), Tone.of(feedback.outlook())),
                Look.line(Text.CAPTION).setText(Words.date(feedback.posted(), today)),
                reword);
    }

    private Widget footer() {
        LocalDate completed = task.completed();
        if (completed == null) {
            return step(Words.of("task.complete"), task.owed(today) == null, this::complete);
        }
        Widget stars = Text.title(Words.stars(task.stars())).setStyle(style -> style.withColor(Look.GOLD));
        return new Row(
                stars,
                Text.caption(Words.of("task.completed", Words.date(completed, today)))
                        .grow(),
                step(Words.of("task.reopen"), false, () -> scene.put(task.reopened())));
    }

    private void complete() {
        Checkpoint owed = task.owed(today);
        if (owed == null) {
            Task completed = task.completedOn(today);
            scene.put(completed);
            RewardDialog.open(scene, completed);
        } else {
            new Dialog(Words.of("owed.title"), Words.of("owed.message", Words.name(task, owed)))
                    .addButton(Words.of("cancel"))
                    .addButton(
                            Words.of("feedback.write"),
                            Button.PRIMARY,
                            () -> new FeedbackForm(scene, task, owed).open())
                    .open(scene);
        }
    }

    private void confirmDelete() {
        new Dialog(Words.of("delete.title"), Words.of("delete.message", task.title()))
                .addButton(Words.of("cancel"))
                .addButton(
                        Words.of("delete"),
                        Button.DANGER,
                        () -> scene.change(scene.board().without(task)))
                .open(scene);
    }
}
