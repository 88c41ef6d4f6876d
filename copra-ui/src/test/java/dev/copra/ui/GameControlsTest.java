package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.input.GamepadButton;
import dev.copra.input.InputAction;
import dev.copra.input.InputVector;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class GameControlsTest {
    private TestGame game;
    private Scene scene;
    private InputVector move;
    private InputAction jump;
    private InputAction fire;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        scene = game.start();
        move = game.director().inputs().defineDirections("move");
        jump = game.director().inputs().define("jump", Key.SPACE, Key.J, GamepadButton.SOUTH);
        fire = game.director().inputs().define("fire", Key.X);
    }

    @Test
    void twoThumbsWorkTheStickAndAButtonAtOnce() {
        var controls = scene.addChild(new TouchControls());
        Joystick joystick = controls.add(new Joystick(move), Anchor.BOTTOM_LEFT);
        ActionButton button = controls.add(new ActionButton(jump, "A"), Anchor.BOTTOM_RIGHT);
        game.step();
        Vec2 stick = middleOf(joystick);
        Vec2 thumb = middleOf(button);

        game.touchDown(0, stick.x() + 2, stick.y());
        assertThat(move.value()).isEqualTo(Vec2.ZERO);
        game.touchMove(0, stick.x() + 400, stick.y() + 300);
        game.touchDown(1, thumb.x(), thumb.y());
        game.touchMove(1, thumb.x() - 200, thumb.y());
        assertThat(move.x()).isCloseTo(0.8f, within(0.01f));
        assertThat(move.y()).isCloseTo(0.6f, within(0.01f));
        assertThat(jump.isHeld()).isTrue();

        controls.removeFromParent();
        assertThat(move.value()).isEqualTo(Vec2.ZERO);
        assertThat(jump.isHeld()).isFalse();
    }

    @Test
    void aFloatingStickStartsWhereTheThumbLands() {
        scene.addChild(new Screen(new Joystick(move).setFloating(true).setFixedSize(800, 500)));
        game.step();
        game.touchDown(0, 200, 200);
        assertThat(move.x()).isZero();
        game.touchMove(0, 0, 200);
        assertThat(move.x()).isCloseTo(-1, within(0.01f));
    }

    @Test
    void touchControlsShowOnlyForTouch() {
        var controls = scene.addChild(new TouchControls(new ActionButton(jump, "A")));
        game.step();
        assertThat(controls.isVisible()).isTrue();
        game.press(Key.SPACE);
        game.step();
        assertThat(jump.pressCount()).isOne();
        assertThat(controls.isVisible()).isFalse();
        game.tap(5, 5);
        game.step();
        assertThat(controls.isVisible()).isTrue();
    }

    @Test
    void aKeyThatIsTakenIsExchanged() {
        List<InputAction> robbed = new ArrayList<>();
        BindingButton forJump = BindingButton.forKeyboard(jump).onRebind(robbed::addAll);
        BindingButton forFire = BindingButton.forKeyboard(fire);
        show(forJump, forFire);

        game.tap(forJump);
        assertThat(forJump.getText()).isEqualTo("Press a key…");
        game.press(Key.X);

        assertThat(jump.bindings()).containsExactly(Key.X, Key.J, GamepadButton.SOUTH);
        assertThat(forFire.getText()).isEqualTo("Space");
        assertThat(robbed).containsExactly(fire);
        assertThat(jump.pressCount() + fire.pressCount()).isZero();
    }

    @Test
    void theAcceptKeyAndButtonCanBeBoundWithoutClickingAgain() {
        BindingButton key = BindingButton.forKeyboard(fire);
        BindingButton button = BindingButton.forGamepad(fire);
        show(key, button);
        TestGamepad pad = game.connectGamepad();

        key.requestFocus();
        game.press(Key.ENTER);
        game.keyDown(Key.ENTER);
        game.press(Key.ENTER);
        pad.press(GamepadButton.DPAD_DOWN);
        pad.press(GamepadButton.SOUTH);
        pad.press(GamepadButton.SOUTH);

        assertThat(key.isWaiting() || button.isWaiting()).isFalse();
        assertThat(fire.bindings()).containsExactly(Key.ENTER, GamepadButton.SOUTH);
        assertThat(jump.bindings()).containsExactly(Key.SPACE, Key.J);
    }

    @Test
    void everyWayOfBackingOutLeavesTheBindings() {
        BindingButton button = BindingButton.forKeyboard(fire);
        show(button);
        TestGamepad pad = game.connectGamepad();
        List<Runnable> ways = List.of(
                () -> game.press(Key.ESCAPE),
                () -> pad.press(GamepadButton.EAST),
                () -> game.tap(5, 5),
                () -> game.mouseDown(MouseButton.LEFT, 5, 5),
                () -> game.advance(5.2),
                button::removeFromParent);
        for (Runnable way : ways) {
            button.click();
            assertThat(button.isWaiting()).isTrue();
            way.run();
            assertThat(button.isWaiting()).isFalse();
            game.press(Key.Q);
            assertThat(fire.bindings()).containsExactly(Key.X);
        }
    }

    private void show(Node... widgets) {
        scene.addChild(new Screen(new Column(widgets)));
        game.step();
    }

    private static Vec2 middleOf(Node node) {
        return node.convertToScreenSpace(node.getWidth() / 2, node.getHeight() / 2);
    }
}
