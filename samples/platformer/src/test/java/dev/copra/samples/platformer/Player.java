package dev.copra.samples.platformer;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import dev.copra.ui.ActionButton;
import dev.copra.ui.Button;
import dev.copra.ui.Joystick;
import dev.copra.ui.Popup;
import java.util.List;
import java.util.stream.Stream;

/** Plays the game through its input, as a person would. */
record Player(TestGame game) {
    /** Long enough for any transition. */
    static final double TRANSITION = 1;

    World world() {
        return game.scene(PlayScene.class).world();
    }

    /** Launches the game, and goes past the title to the furthest open level. */
    void begin() {
        game.start(new Platformer());
        accept();
        accept();
    }

    /** Begins a level, as if those before it were finished. */
    void begin(Level level) {
        game.start(new Platformer());
        for (Level before : List.of(Level.values()).subList(0, level.ordinal())) {
            Progress.finish(before, new Score(2, 21, 47));
        }
        accept();
        accept();
    }

    /** Presses whichever button has the focus. */
    void accept() {
        game.step();
        game.press(Key.ENTER);
        game.advance(TRANSITION);
    }

    void tap(String text) {
        game.tap(shown(Button.class)
                .filter(button -> button.getText().equals(text))
                .findFirst()
                .orElseThrow());
        game.advance(TRANSITION);
    }

    List<String> shownText() {
        return shown(Label.class).map(Label::getText).toList();
    }

    <T extends Node> Stream<T> shown(Class<T> type) {
        return game.scene(Scene.class).getDescendants(type).stream().filter(Node::isShown);
    }

    void finishLevel(Autopilot.Hands hands) {
        PlayScene scene = game.scene(PlayScene.class);
        new Autopilot(game, hands).playUntil(() -> scene.getChild(scene.getChildCount() - 1) instanceof Popup);
    }

    Autopilot.Hands keyboard() {
        return (direction, jump) -> {
            hold(Key.LEFT, direction < 0);
            hold(Key.RIGHT, direction > 0);
            hold(Key.SPACE, jump);
        };
    }

    Autopilot.Hands gamepad() {
        TestGamepad pad = game.connectGamepad();
        return (direction, jump) -> {
            pad.leftStick(direction, 0);
            if (jump && !game.director().gamepads().isDown(GamepadButton.SOUTH)) {
                pad.down(GamepadButton.SOUTH);
            } else if (!jump && game.director().gamepads().isDown(GamepadButton.SOUTH)) {
                pad.up(GamepadButton.SOUTH);
            }
        };
    }

    Autopilot.Hands thumbs() {
        game.tap(480, 400); // Brings out the controls.
        game.step(2);
        Vec2 stick = middleOf(Joystick.class);
        Vec2 button = middleOf(ActionButton.class);
        game.touchDown(0, stick.x(), stick.y());
        boolean[] pressing = {false};
        return (direction, jump) -> {
            game.touchMove(0, stick.x() + 70 * direction, stick.y());
            if (jump && !pressing[0]) {
                game.touchDown(1, button.x(), button.y());
            } else if (!jump && pressing[0]) {
                game.touchUp(1, button.x(), button.y());
            }
            pressing[0] = jump;
        };
    }

    private Vec2 middleOf(Class<? extends Node> type) {
        Node node = shown(type).findFirst().orElseThrow();
        return node.convertToWorldSpace(node.getWidth() / 2, node.getHeight() / 2);
    }

    private void hold(Key key, boolean down) {
        if (down && !game.director().events().isKeyDown(key)) {
            game.keyDown(key);
        } else if (!down && game.director().events().isKeyDown(key)) {
            game.keyUp(key);
        }
    }
}
