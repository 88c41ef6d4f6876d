package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.TextClient;
import dev.copra.input.TextKind;
import dev.copra.input.TextPasted;
import dev.copra.input.TextValue;
import dev.copra.scene.TextEntry;
import dev.copra.scene.TextSession;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Text sessions with no widget. */
@CopraTest
class TextSessionTest implements TextClient {
    private final List<Object> log = new ArrayList<>();

    @Override
    public void onEdit(TextValue value) {
        log.add(value.text());
    }

    @Override
    public void onStop() {
        log.add("stopped");
    }

    @Test
    void aNewSessionOrARestartStopsTheOneUnderWay(TestGame game) {
        game.start();
        TextEntry entry = game.director().textEntry();
        TextSession first = entry.start(TextKind.TEXT, TextValue.EMPTY, this);
        TextSession second = entry.start(TextKind.PASSWORD, TextValue.of("a"), this);
        first.stop();
        first.setValue(TextValue.of("stale"));
        game.type("b");
        assertThat(entry.getSession()).isSameAs(second);
        assertThat(game.typing().kind()).isEqualTo(TextKind.PASSWORD);

        game.director().restart();
        game.step();
        assertThat(log).containsExactly("stopped", "ab", "stopped");
        assertThat(game.typing().isKeyboardShown()).isFalse();
    }

    @Test
    void theGameHearsOnlyTheKeysThatAreNoText(TestGame game) {
        game.start().on(KeyPressed.class, press -> log.add(press.key()));
        game.director().textEntry().start(TextKind.TEXT, TextValue.EMPTY, this);
        List.of(Key.A, Key.SPACE, Key.ENTER, Key.ESCAPE, Key.F3).forEach(game::press);

        assertThat(log).containsExactly(Key.ENTER, Key.ESCAPE, Key.F3);
    }

    @Test
    void anEmptyCompositionLeavesTheSelectionAlone(TestGame game) {
        game.start();
        game.director().textEntry().start(TextKind.TEXT, TextValue.of("abc").select(0, 2), this);
        game.typing().compose("");
        game.typing().compose("n");
        game.typing().commit("你");

        assertThat(log).containsExactly("nc", "你c");
    }

    @Test
    void aPasteComesWithTheNextFramesInput(TestGame game) {
        game.start().on(TextPasted.class, log::add);
        game.director().clipboard().copy("code");
        game.director().clipboard().requestPaste();
        assertThat(log).isEmpty();

        game.step();
        assertThat(log).containsExactly(new TextPasted("code"));
    }

    @Test
    void theKeyboardsHeightIsInDesignUnitsOfWhatShows(TestGame game) {
        game.start();
        game.resize(1920, 1480); // Twice the size, with a bar of 100 pixels below.
        game.director().textEntry().start(TextKind.TEXT, TextValue.EMPTY, this);
        game.typing().setKeyboardHeight(500);

        assertThat(game.director().textEntry().getKeyboardHeight()).isEqualTo(200);
    }
}
