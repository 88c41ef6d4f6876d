package dev.copra.samples.taskboard;

import dev.copra.samples.taskboard.model.Checkpoint;
import dev.copra.samples.taskboard.model.Feedback;
import dev.copra.samples.taskboard.model.Task;
import dev.copra.ui.Align;
import dev.copra.ui.Button;
import dev.copra.ui.Column;
import dev.copra.ui.DropDown;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import dev.copra.ui.TextArea;
import dev.copra.ui.TextField;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds a task, or edits one. */
final class TaskForm extends Form {
    private static final int MOST_CHECKPOINTS = 12;
    private static final int DAYS_BETWEEN_CHECKPOINTS = 7;

    /** Stands for a new owner in the drop-down. No real name is empty. */
    private static final String SOMEONE_NEW = "";

    private final BoardScene scene;
    private final int id;
    private final TextField title = track(new TextField(), Words.of("form.title.hint"), 120);
    private final DropDown<String> owner;
    private final TextField newOwner = track(new TextField(), Words.of("form.owner.hint"), OwnerForm.LONGEST_NAME);
    private final TextArea notes = track(new TextArea().setPreferredRows(2), Words.of("form.notes.hint"), 2000);
    private final Column rows = new Column();
    private final Button addRow = Look.link(Words.of("form.addCheckpoint"), this::addCheckpoint);

    /** Starts from a task, or with null from nothing. */
    TaskForm(BoardScene scene, @Nullable Task task) {
        super(scene, Words.of(task == null ? "task.new" : "form.edit"), Words.of("save"));
        this.scene = scene;
        id = task == null ? scene.board().unusedId() : task.id();

        List<String> owners = new ArrayList<>(scene.board().owners());
        owners.add(SOMEONE_NEW);
        owner = new DropDown<>(owners, name -> name.isEmpty() ? Words.of("form.owner.new") : name);
        owner.setValue(task == null ? SOMEONE_NEW : task.owner()).onChange(this::chooseOwner);
        owner.setVisible(owners.size() > 1);
        newOwner.setVisible(task == null);

        rows.setGap(6);
        addRow.setAlign(Align.START);
        if (task == null) {
            addRow(new Checkpoint("", scene.today().plusDays(DAYS_BETWEEN_CHECKPOINTS)));
        } else {
            title.setText(task.title());
            notes.setText(task.notes());
            task.checkpoints().forEach(this::addRow);
        }

        add(new Field(Words.of("form.title"), title))
                .require(() -> !title.getText().isBlank(), Words.of("form.title.missing"));
        add(new Field(Words.of("form.owner"), owner, newOwner))
                .require(() -> !ownerName().isEmpty(), Words.of("form.owner.missing"));
        add(new Field(Words.of("checkpoints"), Text.caption(Words.of("form.checkpoints.hint")), rows, addRow))
                .require(() -> Task.haveOwnDays(checkpoints()), Words.of("form.checkpoints.sameDay"));
        add(new Field(Words.of("form.notes"), notes));
    }

    @Override
    void accept() {
        scene.put(new Task(
                id, title.getText().strip(), ownerName(), notes.getText().strip(), checkpoints(), null));
    }

    private String ownerName() {
        return owner.getValue().equals(SOMEONE_NEW) ? newOwner.getText().strip() : owner.getValue();
    }

    private void chooseOwner(String name) {
        newOwner.setVisible(name.equals(SOMEONE_NEW));
        newOwner.requestFocus();
        noteEdit();
    }

    private List<Checkpoint> checkpoints() {
        List<Checkpoint> checkpoints = new ArrayList<>();
        rows.getDescendants(CheckpointRow.class).forEach(row -> checkpoints.add(row.value()));
        return checkpoints;
    }

    private void addCheckpoint() {
        LocalDate last = scene.today();
        for (Checkpoint checkpoint : checkpoints()) {
            last = checkpoint.due().isAfter(last) ? checkpoint.due() : last;
        }
        addRow(new Checkpoint("", last.plusDays(DAYS_BETWEEN_CHECKPOINTS))).name.requestFocus();
        noteEdit();
    }

    private CheckpointRow addRow(Checkpoint checkpoint) {
        CheckpointRow row = rows.addChild(new CheckpointRow(checkpoint));
        enableButtons();
        return row;
    }

    private void enableButtons() {
        addRow.setEnabled(rows.getChildCount() < MOST_CHECKPOINTS);
        for (CheckpointRow row : rows.getDescendants(CheckpointRow.class)) {
            row.remove.setEnabled(row.feedback == null && rows.getChildCount() > 1);
        }
    }

    /** A checkpoint that has had its feedback is history: it can be renamed, but not moved or removed. */
    private final class CheckpointRow extends Row {
        private final TextField name = track(new TextField(), Words.of("form.checkpoint.hint"), 60);
        private final Button date = new Button("", this::pickDate);
        private final Button remove = Look.link("✕", this::remove);
        private final @Nullable Feedback feedback;
        private LocalDate due;

        CheckpointRow(Checkpoint checkpoint) {
            feedback = checkpoint.feedback();
            due = checkpoint.due();
            setGap(6);
            addChild(name.setText(checkpoint.name())).grow();
            addChild(date.setText(Words.date(due, scene.today())))
                    .setStyle(style -> style.withFontSize(14)
                            .withPadding(8, 0)
                            .withMinSize(112, style.minSize().height()))
                    .setEnabled(feedback == null);
            addChild(remove);
        }

        Checkpoint value() {
            return new Checkpoint(name.getText().strip(), due, feedback);
        }

        private void pickDate() {
            DatePicker.open(this, due, scene.today(), picked -> {
                due = picked;
                date.setText(Words.date(due, scene.today()));
                noteEdit();
            });
        }

        private void remove() {
            removeFromParent();
            enableButtons();
            noteEdit();
        }
    }
}
