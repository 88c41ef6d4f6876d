package dev.copra.checks.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.copra.input.GamepadButton;
import dev.copra.input.InputAction;
import dev.copra.input.InputActionFeed;
import dev.copra.input.InputControl;
import dev.copra.input.InputMap;
import dev.copra.input.InputVector;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.MouseButton;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class NamedActionTest {
    private static final String SAVE_KEY = "copra.inputs.main";

    private final List<Object> log = new ArrayList<>();
    private TestGame game;
    private Scene scene;
    private InputMap inputs;
    private InputAction jump;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        scene = game.start();
        inputs = game.director().inputs();
        jump = inputs.define("jump", Key.SPACE, MouseButton.LEFT, GamepadButton.SOUTH);
    }

    @Test
    void anActionIsHeldUntilItsLastControlLetsGo() {
        scene.onInputAction(jump, () -> log.add("jump"));
        TestGamepad pad = game.connectGamepad();
        game.keyDown(Key.SPACE);
        pad.down(GamepadButton.SOUTH);
        game.keyUp(Key.SPACE);
        assertThat(jump.isHeld()).isTrue();

        pad.disconnect();
        assertThat(jump.isHeld()).isFalse();
        assertThat(log).containsExactly("jump");
    }

    @Test
    void aPressAndReleaseBetweenFramesShowInExactlyOneFrame() {
        game.director().afterUpdate().connect(() -> log.add(jump.wasPressed() && jump.wasReleased()));
        game.press(Key.SPACE);
        game.step(2);
        assertThat(log).containsExactly(true, false);
    }

    @Test
    void aFeedThatIsSetLateInAFrameShowsInTheNext() {
        InputActionFeed feed = jump.newFeed();
        game.director().beforeUpdate().connect(() -> log.add(jump.wasPressed()));
        game.director().afterUpdate().connect(() -> feed.set(1));
        game.step(3);
        assertThat(log).containsExactly(false, true, false);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144, 500})
    void exactlyOneFixedStepSeesEachPress(int framesPerSecond) {
        List<String> seen = new ArrayList<>();
        scene.scheduleFixed(1 / 50f, dt -> seen.add(jump.wasPressed() ? "timer" : ""));
        scene.addComponent(new PhysicsWorld()).onBeforeStep(dt -> seen.add(jump.wasPressed() ? "physics" : ""));
        game.step(2);
        for (int press = 0; press < 10; press++) {
            game.press(Key.SPACE);
            game.step(13, 1.0 / framesPerSecond);
        }
        assertThat(seen).filteredOn("timer"::equals).hasSize(10);
        assertThat(seen).filteredOn("physics"::equals).hasSize(10);
    }

    @Test
    void aPressDuringAPauseIsNotSavedUp() {
        scene.scheduleFixed(1 / 60f, dt -> log.add(jump.wasPressed()));
        game.step(2);
        game.director().pause();
        game.press(Key.SPACE);
        game.step();
        game.director().resume();
        game.step(3);
        assertThat(log).containsOnly(false);
    }

    @Test
    void whatAListenerKeepsDoesNotCount() {
        scene.on(KeyPressed.class, event -> game.director().events().stopPropagation());
        game.keyDown(Key.SPACE);
        var taps = scene.onTap(touch -> {});
        game.mouseDown(MouseButton.LEFT, 5, 5);
        assertThat(jump.value()).isZero();

        game.mouseUp(MouseButton.LEFT, 5, 5);
        taps.cancel();
        game.mouseDown(MouseButton.LEFT, 5, 5);
        assertThat(jump.isHeld()).isTrue();
        game.loseFocus();
        assertThat(jump.isHeld()).isFalse();
    }

    @Test
    void directionsAreNeverLongerThanOneAndCostNothingToRead() {
        InputVector move = inputs.defineDirections("move");
        game.keyDown(Key.W);
        game.keyDown(Key.RIGHT);
        assertThat(move.x()).isCloseTo(0.7071f, within(1e-3f));
        assertThat(move.horizontal().value()).isEqualTo(1);

        game.keyUp(Key.W);
        game.keyUp(Key.RIGHT);
        game.connectGamepad().leftStick(-0.4f, 0);
        assertThat(move.x()).isCloseTo(-0.25f, within(1e-4f));

        scene.scheduleFixed(0.01f, dt -> scene.setTag(jump.wasPressed() ? 1 : (int) move.x()));
        game.step(10);
        assertThat(game.steadyAllocation(50)).isZero();
    }

    @Test
    void eachPlayersMapHearsItsOwnPadAndCanBeSwitchedOff() {
        TestGamepad one = game.connectGamepad();
        TestGamepad two = game.connectGamepad();
        InputMap second = game.director().inputs("second");
        second.setGamepad(game.director().gamepads().player(1));
        InputAction hop = second.define("jump", GamepadButton.SOUTH);

        one.press(GamepadButton.SOUTH);
        second.setEnabled(false);
        two.down(GamepadButton.SOUTH);
        assertThat(hop.isHeld()).isFalse();
        second.setEnabled(true);
        assertThat(hop.isHeld()).isTrue();
        assertThat(hop.pressCount()).isZero();
        assertThat(jump.pressCount()).isEqualTo(2);
    }

    @Test
    void aCapturedPressIsHeardByNobodyElse() {
        scene.on(KeyPressed.class, log::add);
        inputs.captureNext(control -> control instanceof Key, log::add);
        game.keyDown(Key.SPACE);
        game.press(Key.SPACE);
        assertThat(log).containsExactly(Key.SPACE);
        assertThat(jump.pressCount()).isZero();
    }

    @Test
    void bindingsSurviveARestartUntilTheyAreReset() {
        jump.setBindings(List.of(Key.Z, GamepadButton.RIGHT_TRIGGER));
        start(game);
        assertThat(jump.bindings()).containsExactly(Key.Z, GamepadButton.RIGHT_TRIGGER);
        assertThat(inputs.conflicts(inputs.define("fire", Key.Z), Key.Z)).containsExactly(jump);

        inputs.resetBindings();
        start(game);
        assertThat(jump.bindings()).isEqualTo(jump.defaults());
    }

    /** Players' saves hold this text under this key. It must never stop working. */
    @Test
    void theStoredFormOfTheFirstReleaseOpens() {
        game.director().saves().putString(SAVE_KEY, """
            fire =
            jump = key:LEFT mouse:LEFT pedal:MIDDLE pad:LEFT_STICK_UP
            later = key:F1
            wave = pedal:LEFT
            """);
        start(game);
        assertThat(jump.bindings()).containsExactly(Key.LEFT, MouseButton.LEFT, GamepadButton.LEFT_STICK_UP);
        assertThat(inputs.define("fire", Key.X).bindings()).isEmpty();
        assertThat(inputs.define("wave", Key.V).bindings()).containsExactly(Key.V);

        jump.setBindings(List.of(MouseButton.RIGHT));
        assertThat(game.director().saves().getString(SAVE_KEY, ""))
                .isEqualTo("fire =\njump = mouse:RIGHT\nlater = key:F1\nwave = pedal:LEFT\n");
    }

    @Test
    void badTextChangesNothing() {
        inputs.importBindings("\uFEFF# Mine\r\njump=key:B\r\n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> inputs.importBindings("jump = key:A\n<html>"))
                .withMessageContaining("Line 2");
        assertThat(jump.bindings()).containsExactly(Key.B);

        game.director().saves().putInt(SAVE_KEY, 3);
        start(game);
        assertThat(jump.bindings()).isEqualTo(jump.defaults());
        assertThat(game.warnings()).singleElement().asString().contains(SAVE_KEY);
    }

    @Test
    void aNameHasOneMeaning() {
        assertThat(inputs.define("jump", jump.defaults().toArray(InputControl[]::new)))
                .isSameAs(jump);
        assertThatIllegalArgumentException().isThrownBy(() -> inputs.define("jump", Key.A));
        assertThatIllegalArgumentException().isThrownBy(() -> inputs.define("a=b"));
    }

    @Test
    void controlsHaveReadableNames() {
        Stream<InputControl> controls = Stream.of(
                Key.LEFT_CONTROL, Key.DIGIT_1, Key.UP, MouseButton.RIGHT, GamepadButton.EAST, GamepadButton.DPAD_UP);
        assertThat(controls.map(inputs::nameOf))
                .containsExactly("Left Ctrl", "1", "Up Arrow", "Right Click", "B", "D-pad Up");
    }
}
