package dev.copra.samples.showcase.ui;

import dev.copra.ui.Column;
import dev.copra.ui.Grid;
import dev.copra.ui.ListView;
import dev.copra.ui.Panel;
import dev.copra.ui.RadioGroup;
import dev.copra.ui.Slider;
import dev.copra.ui.Tabs;
import dev.copra.ui.Text;
import dev.copra.ui.Toggle;
import java.util.List;

/** Settings in three tabs. */
final class TabsPage extends UiPage {
    TabsPage() {
        var sound = new Grid(
                2,
                new Text("Music"),
                new Slider(0.7f).grow(),
                new Text("Effects"),
                new Slider(0.4f).grow(),
                new Text("Subtitles"),
                new Toggle(true));
        var rules = new Column(Text.caption("Difficulty"), new RadioGroup<>(List.of("Calm", "Choppy", "Stormy")));
        ListView<String> crew = ListView.of(List.of("Captain", "Mate", "Navigator", "Cook", "Lookout", "Toucan"));
        var tabs = new Tabs().addTab("Sound", new Column(sound)).addTab("Rules", rules);
        tabs.addTab("Crew", crew.setPreferredRows(4.5f));
        screen.addChild(new Panel(Text.title("Options"), tabs).setFixedWidth(520));
    }
}
