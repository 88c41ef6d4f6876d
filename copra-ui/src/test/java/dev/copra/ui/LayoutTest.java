package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.input.Key;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class LayoutTest {
    private static final String WORDS = "The quick brown fox jumps over the lazy dog, twice over";

    private TestGame game;
    private Scene scene;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        scene = game.start();
    }

    @Test
    void aRowFitsItsChildrenWithPaddingAndGaps() {
        Widget a = Bench.block(30, 20);
        Widget b = Bench.block(50, 40);
        Box row = Bench.show(game, new Row(a, b).setGap(10).setPadding(new Insets(1, 2, 3, 4)));

        assertThat(row.getContentSize()).isEqualTo(new Size(94, 46));
        assertThat(a.getBoundingBox()).isEqualTo(new Rect(1, 14, 30, 20));
        assertThat(b.getBoundingBox()).isEqualTo(new Rect(41, 4, 50, 40));
    }

    @Test
    void aColumnStretchesItsChildrenUnlessTheyAreAlignedOrFixed() {
        Widget stretched = Bench.block(30, 20);
        Widget atEnd = Bench.block(30, 20).setAlign(Align.END);
        Widget fixed = Bench.block(0, 20).setFixedWidth(40);
        Bench.show(game, new Column(stretched, atEnd, fixed).setGap(0).setFixedWidth(100));

        assertThat(stretched.getBoundingBox()).isEqualTo(new Rect(0, 40, 100, 20));
        assertThat(atEnd.getBoundingBox()).isEqualTo(new Rect(70, 20, 30, 20));
        assertThat(fixed.getBoundingBox()).isEqualTo(new Rect(30, 0, 40, 20));
    }

    @Test
    void spareRoomIsSharedByWeight() {
        Widget one = Bench.block(10, 10).grow();
        Widget three = Bench.block(10, 10).setGrow(3);
        Bench.show(game, new Row(Bench.block(20, 10), one, three).setGap(0).setFixedWidth(200));

        assertThat(one.getBoundingBox()).isEqualTo(new Rect(20, 0, 45, 10));
        assertThat(three.getBoundingBox()).isEqualTo(new Rect(65, 0, 135, 10));
    }

    @Test
    void growersComeOutEvenAndFillTheRowButNoneShrinksForThat() {
        Widget[] growers = {Bench.block(5, 10), Bench.block(100, 10), Bench.block(20, 10), Bench.block(30, 10)};
        Arrays.stream(growers).forEach(Widget::grow);
        Bench.show(game, new Row(growers).setGap(0).setFixedWidth(200));

        assertThat(growers).extracting(Node::getWidth).containsExactly(33f, 100f, 34f, 33f);
    }

    @Test
    void aChildThatGrowsGivesWayInAShortColumn() {
        Widget list = Bench.block(10, 500).grow();
        Widget footer = Bench.block(10, 30);
        Bench.show(game, new Column(list, footer).setGap(0).setFixedHeight(100));

        assertThat(list.getHeight()).isEqualTo(70);
        assertThat(footer.getBoundingBox()).isEqualTo(new Rect(0, 0, 10, 30));
    }

    @Test
    void justifyingMovesOrSpreadsTheChildren() {
        Widget a = Bench.block(10, 10);
        Widget b = Bench.block(10, 10);
        Box row = new Row(a, b).setGap(0).setJustify(Align.END);
        Bench.show(game, row.setFixedWidth(100));
        assertThat(a.getBoundingBox().x()).isEqualTo(80);

        row.setJustify(Align.FILL).layOutNow();
        assertThat(a.getBoundingBox().x()).isZero();
        assertThat(b.getBoundingBox().x()).isEqualTo(90);
    }

    @Test
    void textWrapsInANarrowRowAndTheRowGrowsTaller() {
        var text = new Text(WORDS);
        var button = new Button("OK", () -> {});
        Box row = Bench.show(game, new Row(text, button));
        float line = text.getHeight();
        float buttonWidth = button.getWidth();

        row.setFixedWidth(260);
        game.step();

        assertThat(button.getWidth()).isEqualTo(buttonWidth);
        assertThat(button.getBoundingBox().right()).isEqualTo(260);
        assertThat(text.getHeight()).isGreaterThan(2.5f * line).isEqualTo(row.getHeight());
        assertThat(text.getChild(0).getHeight()).isCloseTo(text.getHeight(), within(1f));
    }

    @Test
    void textAtItsPreferredWidthNeverWraps() {
        Box column = Bench.show(game, new Column().setAlignItems(Align.CENTER).setGap(0));
        for (int length = 1; length <= WORDS.length(); length += 3) {
            column.addChild(new Row(
                            new Text(WORDS.substring(0, length)), new CheckBox(WORDS.substring(length / 2), true)))
                    .setFixedWidth(1501);
        }
        game.step();

        assertThat(column.getDescendants(Label.class))
                .allMatch(label -> label.getLayout().lineCount() == 1);
    }

    @Test
    void aGridLinesUpItsColumnsAndGrowsOne() {
        Widget second = Bench.block(10, 10).grow();
        Widget third = Bench.block(40, 20);
        Bench.show(
                game, new Grid(2, Bench.block(20, 30), second, third).setGap(4).setFixedWidth(100));

        assertThat(second.getBoundingBox()).isEqualTo(new Rect(44, 34, 56, 10));
        assertThat(third.getBoundingBox()).isEqualTo(new Rect(0, 0, 40, 20));
    }

    @Test
    void aScreenFollowsTheSafeAreaThroughResizes() {
        game.director().view().setDesignResolution(960, 640, ResolutionPolicy.FIXED_HEIGHT);
        var screen = scene.addChild(new Screen());
        screen.setPadding(10);
        Widget corner = screen.add(Bench.block(50, 20), Anchor.TOP_RIGHT);
        Widget bar = screen.add(Bench.block(0, 30), Anchor.BOTTOM_EDGE);
        game.step();
        assertThat(FocusSearch.boundsOf(corner)).isEqualTo(new Rect(900, 610, 50, 20));

        game.resize(1200, 640);
        game.setSafeInsets(40, 0, 60, 20);
        game.step();

        assertThat(FocusSearch.boundsOf(corner)).isEqualTo(new Rect(1080, 610, 50, 20));
        assertThat(FocusSearch.boundsOf(bar)).isEqualTo(new Rect(50, 30, 1080, 30));
    }

    @Test
    void plainNodesAreLaidOutByTheirScaledSizeWhateverTheirAnchor() {
        var plain = new Node();
        plain.setContentSize(10, 20);
        plain.setAnchorPoint(1, 0.25f);
        plain.setScale(-2, 2);
        Widget after = Bench.block(10, 10);
        Bench.show(game, new Row(plain, after).setGap(0));
        assertThat(plain.getBoundingBox()).isEqualTo(new Rect(0, 0, 20, 40));

        plain.setContentSize(30, 20);
        game.step();
        assertThat(after.getBoundingBox().x()).isEqualTo(60);
    }

    @Test
    void addingHidingAndRemovingChildrenShowsInTheNextFrame() {
        Box inner = new Row(Bench.block(10, 10)).setGap(0);
        Box outer = Bench.show(game, new Column(inner));

        Widget added = inner.addChild(Bench.block(25, 10));
        game.step();
        assertThat(outer.getWidth()).isEqualTo(35);
        added.setVisible(false);
        game.step();
        assertThat(outer.getWidth()).isEqualTo(10);
        inner.removeAllChildren();
        game.step();
        assertThat(outer.getWidth()).isZero();
    }

    @Test
    void aChangeOfZOrderShowsInTheNextFrame() {
        Widget second = Bench.block(40, 40);
        Box row = Bench.show(game, new Row(second));
        Widget first = row.addChild(Bench.block(40, 40), -1);
        game.step();
        assertThat(first.getX()).isLessThan(second.getX());

        first.setZOrder(0);
        game.step();
        assertThat(first.getX()).isGreaterThan(second.getX());
    }

    @Test
    void aFixedSizeCanBeGivenUp() {
        Widget block = Bench.show(game, Bench.block(40, 30).setFixedSize(200, 100));
        block.clearFixedSize();
        game.step();

        assertThat(block.getWidth()).isEqualTo(40);
        assertThat(block.getHeight()).isEqualTo(30);
    }

    @Test
    void aLoneWidgetSizesItselfAndKeepsASizeThatItIsGiven() {
        var button = scene.addChild(new Button("Play", () -> {}));
        button.setPosition(300, 200);
        game.step();
        assertThat(button.getHeight()).isEqualTo(44);
        assertThat(button.getBoundingBox().centerX()).isEqualTo(300);

        button.setContentSize(200, 80);
        button.setText("Go");
        game.step();
        assertThat(button.getContentSize()).isEqualTo(new Size(200, 80));
    }

    @Test
    void aNewSceneIsLaidOutForItsFirstFrame() {
        var next = new Scene();
        var text = new Text("Hello");
        next.addChild(new Screen(text));
        game.director().replaceScene(next);
        game.step();

        assertThat(FocusSearch.boundsOf(text).centerX()).isCloseTo(480, within(1f));
    }

    @Test
    void anImageTakesOneSideFromTheOther() {
        SpriteFrame frame =
                game.director().textures().create("wide", 40, 20, new int[800]).frame();
        Widget byWidth = new Image(frame).setFixedWidth(100);
        Widget byHeight = new Image(frame).setFixedHeight(10);
        Bench.show(game, new Row(byWidth, byHeight));

        assertThat(byWidth.getContentSize()).isEqualTo(new Size(100, 50));
        assertThat(byHeight.getContentSize()).isEqualTo(new Size(20, 10));
    }

    @Test
    void anIdleScreenIsNotLaidOutAndUploadsAndAllocatesNothing() {
        int[] layouts = {0};
        Widget counter = new Widget(Widget.PLAIN) {
            @Override
            protected void layOut() {
                layouts[0]++;
            }
        };
        Bench.show(game, new Row(PictureTest.form(), counter, new Menu(MenuItem.label("Play", () -> {}))));
        game.press(Key.TAB);
        game.advance(1);
        layouts[0] = 0;

        assertThat(game.steadyAllocation(30)).isZero();
        assertThat(game.stats().uploadedBytes()).isZero();
        assertThat(layouts[0]).isZero();
    }

    @Test
    void senselessMeasuresAreRefused() {
        assertThatThrownBy(() -> new Grid(0)).hasMessageContaining("at least 1 column");
        assertThatThrownBy(() -> new Row().setGap(-1)).hasMessageContaining("gap");
        assertThatThrownBy(() -> new Row().setFixedWidth(Float.NaN)).hasMessageContaining("width");
    }
}
