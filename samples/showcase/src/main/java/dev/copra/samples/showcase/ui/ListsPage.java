package dev.copra.samples.showcase.ui;

import dev.copra.graphics.SpriteFrame;
import dev.copra.ui.Align;
import dev.copra.ui.Button;
import dev.copra.ui.CheckBox;
import dev.copra.ui.Column;
import dev.copra.ui.Image;
import dev.copra.ui.ListView;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.Spacer;
import dev.copra.ui.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A list of 100,000 crates, shown by a handful of rows. */
final class ListsPage extends UiPage {
    private static final int COUNT = 100_000;

    private final List<SpriteFrame> fruit = fruit();
    private final BitSet sold = new BitSet();
    private final Text made = Text.caption("");
    private int rowCount;

    ListsPage() {
        List<Integer> crates = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            crates.add(i);
        }
        var chosen = new Text("Crate 3 is selected.");
        ListView<Integer> list = new ListView<>(crates, CrateRow::new, CrateRow::show);
        list.setSelectedIndex(2).onSelect(crate -> chosen.setText("Crate " + (crate + 1) + " is selected."));
        sold.set(1);
        var side = new Column(
                Text.title("100,000 rows"),
                chosen,
                made,
                new Spacer(),
                new Button("First", () -> list.scrollToIndex(0)),
                new Button("Middle", () -> list.scrollToIndex(COUNT / 2)),
                new Button("Last", () -> list.scrollToIndex(COUNT - 1)));
        var row = new Row(list, side.setFixedWidth(240));
        screen.addChild(new Panel(row.setAlignItems(Align.FILL).setGap(24).grow()).setFixedSize(760, 420));
    }

    private final class CrateRow extends Row {
        private final Image picture = new Image(fruit.get(0));
        private final Text name = new Text("");
        private final CheckBox box = new CheckBox("Sold", false);
        private int crate;

        CrateRow() {
            addChild(picture.setFixedSize(40, 40));
            addChild(name.grow());
            addChild(box.onChange(on -> sold.set(crate, on)));
            rowCount++;
            made.setText("Rows made so far: " + rowCount);
        }

        void show(int newCrate) {
            crate = newCrate;
            picture.setFrame(fruit.get(crate % fruit.size()));
            name.setText("Crate " + (crate + 1));
            box.setOn(sold.get(crate));
        }
    }
}
