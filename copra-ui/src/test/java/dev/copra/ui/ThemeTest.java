package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.nodes.NineSlice;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class ThemeTest {
    private TestGame game;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        game.start();
    }

    @Test
    void aNewThemeRestylesAndResizesWhatIsOnScreen() {
        Button button = Bench.show(game, Button.primary("", () -> {}));
        Ui.current().setTheme(Theme.light().withAccent(Color.RED).withFontSize(40));
        game.step();

        assertThat(button.getHeight()).isEqualTo(88);
        assertThat(game.screenshot().pixel(480, 320)).isEqualTo(Color.RED);
    }

    @Test
    void aWidgetsOwnChangeBeatsItsThemeAndOutlastsIt() {
        Widget button = new Button("", () -> {}).setStyle(style -> style.withSkin(Plate.of(Color.GREEN, 0)));
        Widget row = Bench.show(game, new Row(button));
        row.setTheme(Theme.dark()
                .with(Button.STYLE, style -> style.withSkin(Skin.NONE).withMinSize(70, 70)));
        game.step();

        assertThat(button.getHeight()).isEqualTo(70);
        assertThat(game.screenshot().pixel(480, 320)).isEqualTo(Color.GREEN);
    }

    @Test
    void changesAddUpReachDerivedStylesAndLeaveTheOriginal() {
        Theme original = Theme.dark();
        Theme changed = original.with(Text.BODY, style -> style.withColor(Color.RED))
                .with(Text.BODY, style -> style.withGap(3));

        assertThat(changed.get(Text.TITLE).color(WidgetState.NORMAL)).isEqualTo(Color.RED);
        assertThat(changed.get(Text.TITLE).gap()).isEqualTo(3);
        assertThat(original.get(Text.TITLE).color(WidgetState.NORMAL)).isEqualTo(Palette.DARK.text());
    }

    @Test
    void everyTargetFollowsTheControlHeight() {
        Box column = Bench.show(
                game,
                new Column(
                        new Button("Go", () -> {}),
                        new TextField(),
                        new DropDown<>(List.of("One")),
                        new Slider(0),
                        new CheckBox("Tick", true),
                        new Tabs().addTab("Tab", new Column())));
        column.setTheme(Theme.dark().withControlHeight(70).withAccent(Color.RED));
        game.step();

        assertThat(column.getDescendants(Control.class)).hasSize(6).allMatch(control -> control.getHeight() >= 66);
    }

    @Test
    void aPlateIsPaintedAgainWithoutAllocating() {
        Plate plate = Plate.of(Color.RED, 8)
                .withGradient(Color.RED, Color.BLUE)
                .withBorder(2, Color.WHITE)
                .withShadow(6, Color.BLACK);
        Widget widget = Bench.show(game, Bench.block(80, 40))
                .setStyle(style -> style.withSkin(plate).withMinSize(80, 40));
        game.director().beforeUpdate().connect(widget::showLook);

        assertThat(game.steadyAllocation(10)).isZero();
    }

    @Test
    void aNineSliceSkinDrawsAsTheNodeDoes() {
        int[] argb = new int[81];
        Arrays.setAll(argb, i -> 0xFF000000 | (i % 9 * 28) << 16 | (i / 9 * 28) << 8);
        Texture texture = game.director().textures().create("patch", 9, 9, argb);
        texture.setSmooth(false);
        SpriteFrame frame = texture.frame().withInsets(new Insets(1, 2, 3, 4));
        var node = new NineSlice(frame);
        node.setContentSize(104, 36);
        Bench.show(game, node);
        Screenshot expected = game.screenshot();
        node.removeFromParent();

        Bench.show(game, new Row().setFixedSize(104, 36).setStyle(style -> style.withSkin(Skin.nineSlice(frame))));
        game.screenshot().assertSameAs(expected);
    }
}
