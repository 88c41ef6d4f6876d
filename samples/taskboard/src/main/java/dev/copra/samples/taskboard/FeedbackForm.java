package dev.copra.samples.taskboard;

import dev.copra.samples.taskboard.model.Checkpoint;
import dev.copra.samples.taskboard.model.Feedback;
import dev.copra.samples.taskboard.model.Task;
import dev.copra.ui.Column;
import dev.copra.ui.RadioGroup;
import dev.copra.ui.Text;
import dev.copra.ui.TextArea;
import java.util.List;

/** Posts the owner's feedback at a checkpoint, or rewords it. */
final class FeedbackForm extends Form {
    /** Room for a sentence on a line. */
    private static final float WIDTH = 416;

    private final BoardScene scene;
    private final Task task;
    private final Checkpoint checkpoint;
    private final TextArea note = track(new TextArea().setPreferredRows(3), Words.of("feedback.hint"), 2000);
    private final RadioGroup<Feedback.Outlook> outlook =
            new RadioGroup<>(List.of(Feedback.Outlook.values()), Words::outlook);

    FeedbackForm(BoardScene scene, Task task, Checkpoint checkpoint) {
        super(scene, Words.of("feedback"), Words.of(checkpoint.feedback() == null ? "feedback.accept" : "save"));
        this.scene = scene;
        this.task = task;
        this.checkpoint = checkpoint;
        widenTo(WIDTH);
        Feedback earlier = checkpoint.feedback();
        if (earlier != null) {
            note.setText(earlier.note());
            outlook.setValue(earlier.outlook());
        }
        outlook.onChange(chosen -> noteEdit());

        String when = Words.of("pair", Words.name(task, checkpoint), Words.date(checkpoint.due(), scene.today()));
        add(new Column(new Text(task.title(), Look.STRONG).setMaxLines(2), Text.caption(when)))
                .setGap(4);
        add(new Field(Words.of("feedback.from", task.owner()), note))
                .require(() -> !note.getText().isBlank(), Words.of("feedback.missing"));
        add(new Field(Words.of("feedback.outlook"), outlook));
    }

    @Override
    void accept() {
        scene.put(
                task.withFeedback(checkpoint, outlook.getValue(), note.getText().strip(), scene.today()));
    }
}
