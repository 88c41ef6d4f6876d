package dev.copra.samples.showcase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Key;
import dev.copra.math.Rng;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class GalleryTest {
    private TestGame game;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        game.start(new Showcase());
    }

    @Test
    void isBrowsedByPointer() {
        tap("Actions");
        tap("Curves");
        assertThat(page()).isEqualTo("PathsPage");
        Scene first = game.scene(Scene.class);

        tapInBar("again");
        assertThat(game.scene(first.getClass())).isNotSameAs(first);
        tapInBar("previous");
        assertThat(page()).isEqualTo("MovingPage");
        tapInBar("pages");
        tap("back");
        game.scene(TopicMenu.class);
    }

    @Test
    void isBrowsedByKeysAndRemembersTheWayBack() {
        press(Key.LEFT, Key.UP, Key.RIGHT, Key.ENTER, Key.DOWN, Key.SPACE);
        assertThat(page()).isEqualTo("FadingPage");

        press(Key.PAGE_DOWN, Key.ESCAPE, Key.ENTER);
        assertThat(page()).isEqualTo("InstantsPage");

        press(Key.ESCAPE, Key.ESCAPE, Key.ESCAPE, Key.ENTER, Key.ENTER);
        assertThat(page()).isEqualTo("InstantsPage");
    }

    @Test
    void aPhonesBackKeyClimbsOutAndThenLeaves() {
        tap("Basics");
        tap("Scenes");
        game.tap(250, 70);
        game.advance(0.5);
        assertThat(game.director().getStackDepth()).isEqualTo(2);

        press(Key.BACK);
        game.scene(PageMenu.class);
        assertThat(game.director().getStackDepth()).isEqualTo(1);
        press(Key.BACK);
        assertThat(game.hasEnded()).isFalse();
        press(Key.BACK);
        assertThat(game.hasEnded()).isTrue();
    }

    @Test
    void leavingAPageUndoesWhatItDidToTheDirector() {
        tap("Basics");
        tap("Pause");
        game.tap(490, 70);
        game.tap(750, 70);
        assertThat(game.director().isPaused()).isTrue();

        press(Key.ESCAPE);
        tap("Resolution policies");
        tapInBar("pages");

        assertThat(game.director().isPaused()).isFalse();
        assertThat(game.director().scheduler().getTimeScale()).isEqualTo(1);
        assertThat(game.director().view().getDesignSize()).isEqualTo(new Size(Showcase.WIDTH, Showcase.HEIGHT));
    }

    @Test
    void controlsStayClearOfANotch() {
        game.setSafeInsets(120, 30, 0, 0);
        Vec2 corner =
                game.scene(Scene.class).getDescendant("Basics", Card.class).convertToWorldSpace(0, 0);
        assertThat(corner.x()).isGreaterThan(120);

        tap("Basics");
        tap("Nodes");
        Node button = game.director().overlay().getDescendant("pages", TapButton.class);
        assertThat(button.convertToWorldSpace(0, 0).x()).isGreaterThan(120);
    }

    @Test
    void everyPageBearsBeingPokedAndLeadsToTheNext() {
        // Pages with render textures are drawn for real, and a small screen keeps that cheap.
        game.resize(Showcase.WIDTH / 4, Showcase.HEIGHT / 4);
        tap("Basics");
        tap("Nodes");
        var random = new Rng(1);
        for (PagesTest.Entry entry : PagesTest.allPages()) {
            assertThat(game.director().overlay().getDescendants(Label.class))
                    .extracting(Label::getText)
                    .contains(entry.page().summary());
            for (int poke = 0; poke < 6; poke++) {
                game.touchDown(0, random.nextFloat(0, 960), random.nextFloat(0, 400));
                game.step(1, 0.05);
                game.touchMove(0, random.nextFloat(0, 960), random.nextFloat(0, 400));
                game.touchUp(0, 480, 240);
                game.tap(random.nextFloat(0, 960), random.nextFloat(0, 400));
            }
            game.stepUntil(() -> !game.director().isInTransition(), 300);
            tapInBar("next");
        }
        assertThat(page()).isEqualTo("NodesPage");
    }

    @Test
    void summariesFitInTheBarAndTitlesDiffer() {
        var summary = new Label("", 15);
        for (PagesTest.Entry entry : PagesTest.allPages()) {
            summary.setText(entry.page().summary());
            assertThat(summary.getWidth()).as("the summary of %s", entry).isLessThan(725);
        }
        assertThat(PagesTest.allPages()).extracting(Object::toString).doesNotHaveDuplicates();
    }

    private String page() {
        return game.scene(Scene.class).getClass().getSimpleName();
    }

    private void tap(String name) {
        game.tap(game.scene(Scene.class).getDescendant(name, Node.class));
        game.step();
    }

    private void tapInBar(String name) {
        game.tap(game.director().overlay().getDescendant(name, TapButton.class));
        game.step();
    }

    private void press(Key... keys) {
        for (Key key : keys) {
            game.press(key);
            game.step();
        }
    }
}
