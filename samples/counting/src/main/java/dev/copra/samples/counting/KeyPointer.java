package dev.copra.samples.counting;

import dev.copra.input.GamepadButton;
import dev.copra.input.InputAction;
import dev.copra.input.InputKind;
import dev.copra.input.InputVector;
import dev.copra.input.Key;
import dev.copra.math.Vec2;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.util.List;

/** A hand that the arrows or a gamepad move among a round's choices. It shows only while those are in use. */
final class KeyPointer extends Node {
    private final Round round;
    private final Sprite hand = addChild(HelpingHand.pointer());
    private int index;

    KeyPointer(Round round) {
        this.round = round;
        hand.setVisible(false);
        InputVector move = getDirector().inputs().defineDirections("move");
        onInputAction(move.left(), () -> step(-1));
        onInputAction(move.up(), () -> step(-1));
        onInputAction(move.right(), () -> step(1));
        onInputAction(move.down(), () -> step(1));
        onInputAction(chooseAction(), this::choose);
        scheduleUpdate();
    }

    static InputAction chooseAction() {
        return Director.current().inputs().define("choose", Key.SPACE, Key.ENTER, GamepadButton.SOUTH);
    }

    @Override
    protected void onEnterTransitionDidFinish() {
        step(0);
    }

    @Override
    protected void update(float dt) {
        if (!isInUse()) {
            hand.setVisible(false);
        }
    }

    private boolean isInUse() {
        InputKind last = getDirector().events().lastInputKind();
        return last == InputKind.KEYBOARD || last == InputKind.GAMEPAD;
    }

    private void choose() {
        List<Node> choices = round.choices();
        if (!choices.isEmpty()) {
            round.choose(choices.get(index % choices.size()));
        }
        index = 0;
        step(0);
    }

    private void step(int by) {
        List<Node> choices = round.choices();
        hand.setVisible(isInUse() && !choices.isEmpty());
        if (hand.isVisible()) {
            index = Math.floorMod(index + by, choices.size());
            Node choice = choices.get(index);
            // Below the middle, so as not to cover a face or a number.
            hand.setPosition(Nodes.centreOf(choice, this).minus(new Vec2(0, choice.getHeight() / 5)));
        }
    }
}
