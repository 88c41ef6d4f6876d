package dev.copra.samples.taskboard;

import dev.copra.samples.taskboard.model.Standing;
import dev.copra.ui.Text;
import dev.copra.ui.TextField;

/** Explains an owner's score, and renames the owner in every task. */
final class OwnerForm extends Form {
    static final int LONGEST_NAME = 40;

    private final BoardScene scene;
    private final String owner;
    private final TextField name = track(new TextField(), Words.of("form.owner.hint"), LONGEST_NAME);

    OwnerForm(BoardScene scene, Standing standing) {
        super(scene, Words.of("form.owner"), Words.of("save"));
        this.scene = scene;
        owner = standing.owner();
        add(new Card()).show(standing);
        add(Text.caption(Words.of("owner.scoring")));
        add(new Field(Words.of("owner.name"), name.setText(owner)))
                .require(() -> !name.getText().isBlank(), Words.of("owner.name.missing"))
                .require(this::isNameFree, Words.of("owner.name.taken"));
    }

    @Override
    void accept() {
        scene.change(scene.board().withOwnerRenamed(owner, name.getText().strip()));
    }

    private boolean isNameFree() {
        String holder = scene.board().ownerCalled(name.getText().strip());
        return holder == null || holder.equals(owner);
    }
}
