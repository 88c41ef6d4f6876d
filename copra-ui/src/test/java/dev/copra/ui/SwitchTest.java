package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.Direction;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
class SwitchTest {
    private final List<Object> heard = new ArrayList<>();
    private TestGame game;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        game.start();
    }

    @Test
    void aTapOnTheMarkOrTheWordsSwitches() {
        Switch toggle = new Toggle("Sound", false).onChange(heard::add);
        Switch box = new CheckBox("Subtitles", true).onChange(heard::add);
        Bench.show(game, new Column(toggle, box));
        for (Switch each : List.of(toggle, box)) {
            for (float fraction : new float[] {0.05f, 0.95f}) {
                game.tap(
                        Bench.along(each, fraction).x(),
                        Bench.along(each, fraction).y());
            }
        }
        game.step();

        assertThat(heard).containsExactly(true, false, false, true);
    }

    @ParameterizedTest
    @EnumSource
    void acceptSwitches(Hands hands) {
        Switch toggle = new Toggle(false);
        Switch box = new CheckBox("Subtitles", true);
        Bench.show(game, new Column(toggle, box));
        Hands.Player player = hands.on(game);
        for (int i = 0; i < 2; i++) {
            player.go(Direction.DOWN);
            player.accept();
        }

        assertThat(toggle.isOn()).isTrue();
        assertThat(box.isOn()).isFalse();
    }

    @Test
    void settersTellNoListener() {
        new Toggle(false).onChange(heard::add).setOn(true);
        new RadioGroup<>(List.of(1, 2)).onChange(heard::add).setValue(2);

        assertThat(heard).isEmpty();
    }

    @Test
    void aToggleSlidesWhileTheGameIsPaused() {
        Switch toggle = Bench.show(game, new Toggle(true));
        Screenshot on = game.screenshot();
        toggle.setOn(false);
        game.advance(1);
        game.director().pause();

        Bench.tap(game, toggle);
        assertThat(game.stats().uploadedBytes()).isPositive();
        game.advance(1);
        game.screenshot().assertSameAs(on);
    }

    @Test
    void aRadioGroupHasOneOptionChosenAndTellsOfChangesOnly() {
        RadioGroup<String> group =
                Bench.show(game, RadioGroup.inRow(List.of("Easy", "Hard")).onChange(heard::add));
        Bench.tap(game, group.getControl("Hard"));
        Bench.tap(game, group.getControl("Hard"));

        assertThat(heard).containsExactly("Hard");
        assertThat(group.getDescendants(Switch.class)).extracting(Switch::isOn).containsExactly(false, true);
    }

    @ParameterizedTest
    @EnumSource
    void directionsPassThroughARadioGroupAndAcceptChooses(Hands hands) {
        RadioGroup<Integer> group = Bench.show(game, new RadioGroup<>(List.of(1, 2, 3)).onChange(heard::add));
        group.getControl(2).setEnabled(false);
        Hands.Player player = hands.on(game);
        player.go(Direction.DOWN, Direction.DOWN);
        assertThat(heard).isEmpty();

        player.accept();
        assertThat(group.getValue()).isEqualTo(3);
    }

    @Test
    void aRadioGroupNamesItsOptionsWhenGivenAnother() {
        assertThatThrownBy(() -> new RadioGroup<>(List.of("Easy", "Hard")).setValue("Nightmare"))
                .hasMessage("Nightmare is not among the options, which are [Easy, Hard].");
    }
}
