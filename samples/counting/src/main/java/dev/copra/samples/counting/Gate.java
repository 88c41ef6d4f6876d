package dev.copra.samples.counting;

import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.hide;
import static dev.copra.actions.Actions.sequence;

import dev.copra.gestures.Draggable;
import dev.copra.gestures.DropTarget;
import dev.copra.graphics.Insets;
import dev.copra.input.GamepadButton;
import dev.copra.input.InputAction;
import dev.copra.input.Key;
import dev.copra.math.Rect;
import dev.copra.nodes.Label;
import dev.copra.nodes.NineSlice;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/**
 * The way to the settings, which no tap, swipe or resting palm opens: hold the gear still, then slide it along its rail.
 * Holding Escape or a gamepad's Start does the same. Its origin is the top right of the safe area.
 */
final class Gate extends Node {
    private static final float GEAR_X = -44;
    private static final float Y = -44;
    private static final float TRAVEL = 560;
    private static final float SECONDS_TO_HOLD_A_KEY = 2;

    private final Runnable open;
    private final InputAction key = getDirector().inputs().define("settings", Key.ESCAPE, GamepadButton.START);
    private final NineSlice rail = addChild(new NineSlice(Look.frame("tray"), new Insets(38)));

    Gate(Runnable open) {
        this.open = open;
        rail.setContentSize(TRAVEL + 84, 84);
        rail.setPosition(GEAR_X - TRAVEL / 2, Y);
        rail.setVisible(false);
        Label advice = Nodes.addCentred(rail, new Label("", Look.font(), 30));
        advice.setTextColor(Look.BROWN);
        Words.keep(advice, "gate", advice::setText);

        Sprite end = rail.addChild(Look.sprite("mat"));
        end.setScale(0.5f);
        end.setPosition(42, 42);
        end.addComponent(new DropTarget())
                .setFilter(node -> node.getParent() == this)
                .setMargin(40);

        Sprite gear = addChild(Look.sprite("gear"));
        gear.setName("gear");
        gear.setPosition(GEAR_X, Y);
        gear.addComponent(new Draggable())
                .setStart(Draggable.Start.ON_HOLD)
                .setBounds(new Rect(GEAR_X - TRAVEL, Y, TRAVEL, 0))
                .onPickUp(drag -> showRail())
                .onMiss(drag -> hideRailSoon())
                .onDrop(drag -> {
                    gear.setPosition(drag.home());
                    rail.setVisible(false);
                    open.run();
                });
        // A grown-up's first try is a tap, which brings up the advice.
        gear.onTouch(touch -> {
                    if (gear.isHitAt(touch.x(), touch.y())) {
                        showRail();
                        hideRailSoon();
                    }
                    return false;
                })
                .setIntercepting(true);
        onInputAction(key, this::openIfHeld);
    }

    private void openIfHeld() {
        unscheduleAll();
        scheduleOnce(SECONDS_TO_HOLD_A_KEY, () -> {
            if (key.isHeld()) {
                open.run();
            }
        });
    }

    private void showRail() {
        rail.stopAllActions();
        rail.setVisible(true);
    }

    private void hideRailSoon() {
        rail.runAction(sequence(delay(2), hide()));
    }
}
