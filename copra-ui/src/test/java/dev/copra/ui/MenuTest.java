package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Direction;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class MenuTest {
    private final List<Object> heard = new ArrayList<>();
    private TestGame game;
    private Menu menu;
    private MenuItem play;
    private MenuItem options;
    private MenuItem quit;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        Scene scene = game.start();
        play = item("Play");
        options = item("Options");
        quit = item("Quit");
        menu = scene.addChild(new Menu(play, options, quit));
        game.step();
    }

    @Test
    void itStartsAsAColumnInTheMiddleOfTheScene() {
        assertThat(Bench.along(options, 0.5f).x()).isCloseTo(480, within(1f));
        assertThat(Bench.along(options, 0.5f).y()).isCloseTo(320, within(1f));
        assertThat(play.getX()).isCloseTo(quit.getX(), within(1f));
        assertThat(play.getY()).isGreaterThan(quit.getY());
    }

    @Test
    void itAlignsInARowOrInColumns() {
        menu.alignHorizontally().setGap(10).layOutNow();
        assertThat(options.getBoundingBox().x()).isEqualTo(play.getBoundingBox().right() + 10);
        assertThat(quit.getY()).isEqualTo(play.getY());

        menu.alignInColumns(1, 2).setGap(0).layOutNow();
        assertThat(play.getX()).isCloseTo(menu.getWidth() / 2, within(1f));
        assertThat(quit.getX()).isCloseTo(menu.getWidth() * 3 / 4, within(1f));
        assertThat(quit.getY()).isEqualTo(options.getY()).isLessThan(play.getY());
    }

    @Test
    void aFingerChoosesTheItemThatItLiftsFrom() {
        Bench.down(game, play);
        Bench.move(game, quit);
        assertThat(play.isPressed()).isFalse();
        assertThat(quit.isPressed()).isTrue();
        Bench.up(game, quit);

        assertThat(heard).containsExactly("Quit");
        assertThat(quit.isPressed()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void theFocusWrapsAndAcceptChooses(Hands hands) {
        Hands.Player player = hands.on(game);
        player.go(Direction.DOWN, Direction.UP, Direction.LEFT);
        player.accept();
        player.go(Direction.DOWN);
        player.accept();

        assertThat(heard).containsExactly("Quit", "Play");
    }

    @ParameterizedTest
    @ValueSource(strings = {"the item", "all items", "the menu", "without cleanup"})
    void anItemRemovedUnderTheFingerDoesNotRunAndTheOthersStillWork(String route) {
        Scene scene = menu.getScene();
        Bench.down(game, play);
        Vec2 finger = Bench.along(play, 0.5f);
        switch (route) {
            case "the item" -> play.removeFromParent();
            case "all items" -> menu.removeAllChildren();
            case "the menu" -> menu.removeFromParent();
            default -> play.removeFromParent(false);
        }
        game.touchUp(0, finger.x(), finger.y());
        game.step();
        assertThat(heard).isEmpty();

        if (quit.getParent() == null) {
            menu.addChild(quit);
        } else if (menu.getParent() == null) {
            scene.addChild(menu);
        }
        game.step();
        Bench.tap(game, quit);
        assertThat(heard).containsExactly("Quit");
    }

    @Test
    void anItemRemovedAfterAFingerSlidOntoItDoesNotRun() {
        Bench.down(game, play);
        Bench.move(game, quit);
        quit.removeFromParent();
        Bench.up(game, quit);

        assertThat(heard).isEmpty();
    }

    @Test
    void aToggleItemGoesAroundItsOptionsAtOneSize() {
        MenuItem level = menu.addChild(MenuItem.toggle(heard::add, "Low", "Medium", "High"));
        game.step();
        float width = level.getWidth();
        for (int i = 0; i < 3; i++) {
            Bench.tap(game, level);
            assertThat(level.getWidth()).isEqualTo(width);
        }

        assertThat(heard).containsExactly(1, 2, 0);
    }

    @Test
    void aSpriteItemShowsThePictureOfItsState() {
        List<Node> faces = List.of(Bench.block(40, 40), Bench.block(40, 40), Bench.block(40, 40));
        MenuItem item = menu.addChild(MenuItem.sprite(faces.get(0), faces.get(1), faces.get(2), () -> heard.add("!")));
        game.step();
        assertThat(faces).extracting(Node::isVisible).containsExactly(true, false, false);
        Bench.down(game, item);
        assertThat(faces).extracting(Node::isVisible).containsExactly(false, true, false);
        Bench.up(game, item);
        item.setEnabled(false);
        game.step();

        assertThat(faces).extracting(Node::isVisible).containsExactly(false, false, true);
        assertThat(heard).containsExactly("!");
    }

    private MenuItem item(String text) {
        return MenuItem.label(text, () -> heard.add(text));
    }
}
