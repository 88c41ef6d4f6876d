package dev.copra.ui;

import dev.copra.input.GamepadPressed;
import dev.copra.math.Direction;
import dev.copra.scene.Node;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Repeats a gamepad's direction while it is held, as the system does a key's. It is in the overlay only for that long. */
final class Repeater extends Node {
    private static final float SECONDS_BEFORE = 0.4f;
    private static final float SECONDS_BETWEEN = 0.1f;

    private final Consumer<Direction> onRepeat;
    private @Nullable GamepadPressed press;
    private Direction direction = Direction.DOWN;
    private float wait;

    Repeater(Consumer<Direction> onRepeat) {
        this.onRepeat = onRepeat;
        setRealTime(true);
    }

    void start(GamepadPressed newPress, Direction newDirection) {
        press = newPress;
        direction = newDirection;
        wait = SECONDS_BEFORE;
        if (getParent() == null) {
            getDirector().overlay().addChild(this).scheduleUpdate();
        }
    }

    @Override
    protected void update(float dt) {
        if (press == null
                || !press.gamepad().isDown(press.button())
                || getDirector().isInTransition()) {
            press = null;
            removeFromParent();
            return;
        }
        wait -= dt;
        if (wait <= 0) {
            wait = SECONDS_BETWEEN;
            onRepeat.accept(direction);
        }
    }
}
