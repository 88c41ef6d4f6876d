package dev.copra.samples.taskboard;

import dev.copra.scene.Director;
import dev.copra.text.TextAlignment;
import dev.copra.ui.Align;
import dev.copra.ui.Column;
import dev.copra.ui.Text;

/** What stands in the place of a list or a task while there is none, and says how to get one. */
final class EmptyState extends Column {
    private final String key;
    private final Text title = new Text("", Look.STRONG).setAlignment(TextAlignment.CENTER);
    private final Text hint = Text.caption("").setAlignment(TextAlignment.CENTER);

    EmptyState(String mark, String key) {
        this.key = key;
        addChild(new Disc(64).show(mark, Tone.INFO));
        addChild(title);
        addChild(hint).setFixedWidth(280);
        setAlignItems(Align.CENTER).setJustify(Align.CENTER).grow();
        Director.current().languages().watch(this, this::translate);
    }

    private void translate() {
        title.setText(Words.of(key));
        hint.setText(Words.of(key + ".hint"));
    }
}
