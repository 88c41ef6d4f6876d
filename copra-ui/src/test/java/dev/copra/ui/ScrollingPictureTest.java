package dev.copra.ui;

import dev.copra.app.Application;
import dev.copra.input.Key;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Everything that scrolls or turns, in both themes, on an ordinary screen and on one twice as fine. */
@CopraTest
class ScrollingPictureTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void scrollers(int scale, TestGame game) {
        game.start(Application.of("Scrolling", 900, 440, Scene::new));
        game.resize(900 * scale, 440 * scale, scale);
        List<String> names =
                IntStream.range(0, 100_000).mapToObj(i -> "Row " + i).toList();
        ListView<String> list = ListView.<String>of(names).setSelectedIndex(99_996);
        Tabs tabs = new Tabs().addTab("All", list).addTab("Mine", new Column()).addTab("Finished", new Column());
        ScrollView view = new ScrollView();
        for (int i = 0; i < 12; i++) {
            view.getContent().addChild(new Button("Button " + i, () -> {}));
        }
        PageView pages = new PageView(new Column(), new Panel(Text.title("Two"), new Text("of three")), new Column());
        DropDown<String> box = new DropDown<>(names.subList(0, 30)).setValue("Row 12");
        Widget disabled = new DropDown<>(List.of("A name that is too long to fit")).setEnabled(false);
        Box row = new Row(
                new Panel(tabs).setFixedWidth(320),
                new Panel(view).setFixedWidth(240),
                new Column(box, disabled, pages.setPageIndex(1)).setFixedWidth(260));
        Bench.show(game, row.setAlignItems(Align.FILL).setGap(20).setFixedHeight(400));
        game.director().setClearColor(Palette.DARK.background());
        view.jumpTo(0, 80);
        list.focusIndex(99_997);
        game.step();
        game.press(Key.DOWN);
        game.advance(0.7);
        game.screenshot().assertMatches("scrolling-dark-" + scale + "x");

        Ui.current().setTheme(Theme.light());
        game.director().setClearColor(Palette.LIGHT.background());
        Bench.tap(game, box);
        game.advance(0.3);
        game.screenshot().assertMatches("scrolling-light-" + scale + "x");
    }
}
