package dev.copra.inspector.internal;

import static dev.copra.inspector.internal.Meadow.add;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.internal.RunningGame;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.NullGl;
import dev.copra.input.Key;
import dev.copra.input.TouchPhase;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Finger;
import dev.copra.ui.TextField;
import dev.copra.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InputTest {
    private final Bench bench = Bench.blind(Meadow::new);
    private final Meadow meadow = (Meadow) bench.game().getRunningScene();

    @AfterEach
    void close() {
        bench.close();
    }

    @Test
    void whileClosedItKeepsOnlyItsOwnKeyFromTheGame() {
        bench.press(Key.F8);
        bench.click(new Vec2(900, 60));
        bench.press(Key.F12);

        assertThat(meadow.heard).containsExactly("down F8", "up F8", "press 900 500", "release");
    }

    @Test
    void thePanelIsInPlaceAndFilledInItsFirstFrame() {
        bench.press(Key.F12);

        assertThat(bench.pixelOf(bench.widget("pick", Widget.class)).x()).isGreaterThan(660);
        assertThat(bench.texts()).contains("7 nodes");
    }

    @Test
    void theGameIsPlayedWhereItIsDrawn() {
        bench.open().click(bench.pixelInGame(300, 250));

        assertThat(meadow.heard).containsExactly("press 300 250", "release");
        assertThat(bench.node("score", Label.class).getText()).isEqualTo("Taps: 1");
    }

    @Test
    void aDragStaysWithWhicheverItBeganOn() {
        Vec2 inGame = bench.open().pixelInGame(100, 100);
        Vec2 onPause = bench.pixelOf(bench.widget("pause", Widget.class));

        bench.drag(onPause, inGame);
        bench.drag(inGame, onPause);

        assertThat(meadow.heard).containsExactly("press 100 100", "release");
        assertThat(bench.deviceCalls).isEmpty();
    }

    @Test
    void whatIsTypedIntoThePanelIsKeptFromTheGameButNotTheReleaseOfAKeyThatItHolds() {
        bench.open().send(new PlatformEvent.KeyChange(Key.D, true));
        bench.click("search");
        bench.press(Key.H);
        bench.send(new PlatformEvent.Text("h"), new PlatformEvent.KeyChange(Key.D, false));
        bench.click(bench.pixelInGame(100, 100));
        bench.send(new PlatformEvent.Text("x"));

        assertThat(bench.widget("search", TextField.class).getText()).isEqualTo("h");
        assertThat(meadow.heard).containsExactly("down D", "up D", "press 100 100", "release", "typed x");
    }

    @Test
    void theKeysFollowTheMouse() {
        bench.open().click(bench.label(bench.widget("tree", Widget.class), "#world"));
        bench.press(Key.RIGHT);
        assertThat(bench.rows("tree")).contains("Sprite | #hero");

        bench.send(new PlatformEvent.MouseMove(100, 100));
        bench.press(Key.LEFT);

        assertThat(bench.rows("tree")).contains("Sprite | #hero");
        assertThat(meadow.heard).containsExactly("down LEFT", "up LEFT");
    }

    @Test
    void typingInThePanelTakesTheKeyboardFromTheGameWhichIsAnEdit() {
        bench.inGame(() -> add(meadow, "name", new TextField()).requestFocus());
        bench.open().click("search");

        assertThat(bench.node("name", TextField.class).isEditing()).isFalse();
        assertThat(bench.deviceCalls).containsExactly("start", "stop", "start");
        assertThat(bench.edits).isOne();
    }

    @Test
    void theLaunchersOfBrowsersAndPhonesFindItByName() throws ReflectiveOperationException {
        var entry = Class.forName("dev.copra.inspector.internal.Inspector")
                .getMethod("openOver", RunningGame.class, Platform.class, Gl.class);
        var inspector = (Inspector) entry.invoke(null, bench.recorder, bench.platform, new NullGl());
        bench.game().stop();
        inspector.post(new PlatformEvent.Resize(800, 600, 1));
        inspector.frame(0);
        assertThat(inspector.isIdle()).as("closed").isFalse();

        inspector.post(new PlatformEvent.KeyChange(Key.F9, true));
        inspector.frame(1);

        assertThat(inspector.isIdle()).as("closed").isTrue();
    }

    @Test
    void fourFingersOpenItAndTapNothing() {
        List<Finger> fingers = new ArrayList<>();
        for (int id = 0; id < 4; id++) {
            fingers.add(new Finger(id, 300 + 100 * id, 310));
            bench.send(new PlatformEvent.Touches(TouchPhase.BEGAN, List.of(fingers.get(id))));
        }
        bench.send(new PlatformEvent.Touches(TouchPhase.ENDED, fingers));
        assertThat(bench.node("score", Label.class).getText()).isEqualTo("Taps: 0");

        Vec2 pause = bench.pixelOf(bench.widget("pause", Widget.class));
        List<Finger> one = List.of(new Finger(9, pause.x(), pause.y()));
        bench.send(new PlatformEvent.Touches(TouchPhase.BEGAN, one), new PlatformEvent.Touches(TouchPhase.ENDED, one));

        assertThat(bench.deviceCalls).containsExactly("setPaused true");
    }
}
