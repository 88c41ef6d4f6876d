package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.input.Key;
import dev.copra.math.Direction;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class DropDownTest {
    private static final List<String> FRUIT = List.of("Coconut", "Mango", "Passion fruit", "Passion flower");

    private final List<String> changes = new ArrayList<>();
    private TestGame game;
    private Scene scene;
    private DropDown<String> box;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        scene = game.start();
        box = new DropDown<>(FRUIT).onChange(changes::add);
    }

    @Test
    void theListReachesOutOfAClipAndOverADialog() {
        Dialog dialog = new Dialog("Fruit", new ScrollView(box, Bench.block(10, 300)).setFixedHeight(60));
        dialog.addButton("Close").open(scene);
        game.advance(0.3);
        Bench.tap(game, box);
        Bench.tap(game, list().getRow(2));
        assertThat(changes).containsExactly("Passion fruit");
        assertThat(box.isOpen()).isFalse();
        assertThat(dialog.isOpen()).isTrue();
    }

    @Test
    void aTapOutsideOrOnTheSameOptionChangesNothing() {
        Bench.show(game, box);
        Bench.tap(game, box);
        Bench.tap(game, list().getRow(0));
        assertThat(box.isOpen()).isFalse();
        Bench.tap(game, box);
        assertThat(box.isOpen()).isTrue();
        Bench.tap(game, box);
        assertThat(box.isOpen()).isFalse();
        assertThat(changes).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void itOpensOnTheValueAndGivesTheFocusBack(Hands hands) {
        Bench.show(game, box.setValue("Mango"));
        Hands.Player player = hands.on(game);
        player.go(Direction.DOWN);
        player.accept();
        player.go(Direction.UP);
        player.cancel();
        assertThat(box.getValue()).isEqualTo("Mango");

        player.accept();
        player.go(Direction.DOWN);
        player.accept();
        assertThat(changes).containsExactly("Passion fruit");
        assertThat(box.isFocused()).isTrue();
    }

    @Test
    void typingFindsAnOption() {
        Bench.show(game, box);
        Bench.tap(game, box);
        game.type("passion");
        game.press(Key.SPACE);
        game.type(" fl");
        game.press(Key.ENTER);
        game.step();
        assertThat(changes).containsExactly("Passion flower");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aLongListStaysOnScreenAndShowsTheValue(int place) {
        Anchor anchor =
                List.of(Anchor.TOP_LEFT, Anchor.CENTER, Anchor.BOTTOM_RIGHT).get(place);
        box.setOptions(IntStream.range(0, 500).mapToObj(i -> "Level " + i).toList());
        Screen screen = scene.addChild(new Screen());
        screen.add(box.setValue("Level 400"), anchor);
        game.setSafeInsets(30, 30, 30, 30);
        game.step();
        Bench.tap(game, box);
        assertThat(Swipes.shows(screen, list())).isTrue();
        assertThat(Swipes.shows(list(), list().getRow(400))).isTrue();
        assertThat(FocusSearch.boundsOf(list()).intersects(FocusSearch.boundsOf(box)))
                .isFalse();

        Swipes.drag(game, list(), 0, 470);
        Bench.tap(game, list().getRow(410));
        assertThat(changes).containsExactly("Level 410");
    }

    @Test
    void theListGoesWithItsBox() {
        scene.addChild(box).setPosition(300, 500);
        game.step();
        Bench.tap(game, box);
        float x = list().getX();
        box.setX(400);
        game.advance(0.5);
        assertThat(list().getX()).isEqualTo(x + 100);
        assertThat(game.steadyAllocation(10)).isZero();

        box.removeFromParent();
        game.step();
        assertThat(scene.getDescendants(Popup.class)).isEmpty();
    }

    @Test
    void newOptionsKeepTheValueIfTheyCan() {
        box.setValue("Mango").setOptions(List.of("Lime", "Mango"));
        assertThat(box.getValue()).isEqualTo("Mango");
        assertThat(box.setOptions(List.of("Fig")).getValue()).isEqualTo("Fig");
        assertThatThrownBy(() -> box.setValue("Lime")).hasMessageContaining("Lime is not one of");
        assertThatThrownBy(() -> box.setOptions(List.of())).hasMessageContaining("at least one");
        assertThat(changes).isEmpty();
    }

    private ListView<?> list() {
        return scene.getDescendants(ListView.class).get(0);
    }
}
