package dev.copra.checks.input;

import static dev.copra.input.GamepadButton.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.copra.input.Gamepad;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadConnected;
import dev.copra.input.GamepadDisconnected;
import dev.copra.input.GamepadPressed;
import dev.copra.input.GamepadReleased;
import dev.copra.input.Gamepads;
import dev.copra.scene.EventDispatcher;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import dev.copra.testkit.TestGamepad.Rumble;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class GamepadTest {
    private final List<String> log = new ArrayList<>();
    private TestGame game;
    private Gamepads pads;
    private Gamepad first;
    private TestGamepad pad;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        game.start();
        pads = game.director().gamepads();
        first = pads.player(0);
        pad = game.connectGamepad();
        EventDispatcher events = game.director().events();
        events.on(
                GamepadConnected.class,
                1,
                event -> log.add("found " + event.gamepad().player()));
        events.on(
                GamepadDisconnected.class,
                1,
                event -> log.add("lost " + event.gamepad().player()));
        events.on(GamepadPressed.class, 1, event -> log.add("+" + event.button()));
        events.on(GamepadReleased.class, 1, event -> log.add("-" + event.button()));
    }

    @Test
    void playersKeepTheirSeatsWhileOthersComeAndGo() {
        TestGamepad second = game.connectGamepad();
        pad.down(SOUTH);
        pad.disconnect();
        second.down(START);
        assertThat(pads.connected()).containsExactly(pads.player(1));
        assertThat(first.isDown(SOUTH) || first.isDown(START)).isFalse();

        game.suspend();
        game.connectGamepad();
        game.resume();
        assertThat(first.isConnected()).isTrue();
        assertThat(log).containsExactly("found 1", "+SOUTH", "-SOUTH", "lost 0", "+START", "-START", "found 0");
    }

    @Test
    void theDeadZoneIsRoundAndWhatIsLeftFillsTheRange() {
        pad.leftStick(0.14f, 0.14f);
        assertThat(first.axis(GamepadAxis.LEFT_X)).isZero();

        // Neither axis alone is past a square zone.
        pad.leftStick(0.18f, 0.18f);
        assertThat(first.axis(GamepadAxis.LEFT_X)).isPositive();

        pad.leftStick(0.36f, -0.48f);
        assertThat(first.axis(GamepadAxis.LEFT_X)).isCloseTo(0.3f, within(1e-4f));
        assertThat(first.value(LEFT_STICK_DOWN)).isCloseTo(0.4f, within(1e-4f));

        pad.leftStick(1, 1);
        assertThat(first.axis(GamepadAxis.LEFT_Y)).isCloseTo(0.7071f, within(1e-3f));
        pad.leftStick(Float.NaN, 7);
        assertThat(first.axis(GamepadAxis.LEFT_Y)).isEqualTo(1);
    }

    @Test
    void aTremblingTriggerPressesOnceAndAFlickedStickReleasesFirst() {
        pads.setDeadZones(0, 0);
        for (float pull : new float[] {0.49f, 0.51f, 0.45f, 0.55f, 0.39f}) {
            pad.move(GamepadAxis.LEFT_TRIGGER, pull);
        }
        pad.rightStick(1, 0);
        pad.rightStick(-1, 0);

        assertThat(log)
                .containsExactly(
                        "+LEFT_TRIGGER",
                        "-LEFT_TRIGGER",
                        "+RIGHT_STICK_RIGHT",
                        "-RIGHT_STICK_RIGHT",
                        "+RIGHT_STICK_LEFT");
    }

    @Test
    void withoutTheFocusAPadIsStillAndUnheard() {
        pad.down(WEST);
        pad.leftStick(0.4f, 0);
        first.rumble(1, 0.5f, 2);
        game.loseFocus();
        pad.down(NORTH);
        first.rumble(1, 1, 1);
        game.gainFocus();
        pad.up(WEST);

        assertThat(log).containsExactly("+WEST", "-WEST");
        assertThat(first.axis(GamepadAxis.LEFT_X)).isZero();
        assertThat(pad.rumbles()).containsExactly(new Rumble(1, 0.5f, 2), new Rumble(0, 0, 0));
    }

    @Test
    void mistakenNumbersAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> first.rumble(1, 1, 200));
        assertThatIllegalArgumentException().isThrownBy(() -> pads.setDeadZones(1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> pads.player(-1));
    }
}
