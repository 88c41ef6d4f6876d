package dev.copra.samples.showcase.ui;

import dev.copra.ui.DropDown;
import dev.copra.ui.Grid;
import dev.copra.ui.Panel;
import dev.copra.ui.Text;
import dev.copra.ui.Toast;
import java.util.ArrayList;
import java.util.List;

/** A short list, a long one that opens upwards for want of room, and one that is disabled. */
final class DropDownsPage extends UiPage {
    DropDownsPage() {
        List<Integer> years = new ArrayList<>();
        for (int year = 1500; year <= 1900; year++) {
            years.add(year);
        }
        var ship = new DropDown<>(List.of("Canoe", "Catamaran", "Schooner", "Steamer"));
        var form = new Grid(
                2,
                new Text("Ship"),
                ship.onChange(name -> Toast.show("Ship: " + name)).grow(),
                new Text("Flag"),
                new DropDown<>(List.of("None")).setEnabled(false).grow(),
                new Text("Built in"),
                new DropDown<>(years).setValue(1720).grow());
        screen.addChild(new Panel(Text.title("A new voyage"), form).setFixedWidth(420));
    }
}
