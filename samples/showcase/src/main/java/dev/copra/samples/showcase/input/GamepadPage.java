package dev.copra.samples.showcase.input;

import static dev.copra.input.GamepadButton.*;

import dev.copra.graphics.Painter;
import dev.copra.input.Gamepad;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.input.GamepadPressed;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Scene;

/** A player's pad can be read at any time, connected or not. Its buttons also arrive as events. */
final class GamepadPage extends Scene {
    private final Gamepad pad = getDirector().gamepads().player(0);
    private final Label name = addChild(Look.caption("", 480, 80));

    GamepadPage() {
        addChild(new Drawing()).setPosition(480, 250);
        on(GamepadPressed.class, event -> {
            if (event.button() == SOUTH) {
                event.gamepad().rumble(0.6f, 0.3f, 0.2f);
            }
        });
        scheduleUpdate();
    }

    @Override
    protected void update(float dt) {
        name.setText(pad.isConnected() ? pad.name() : "Connect a gamepad, and press one of its buttons.");
    }

    private final class Drawing extends CanvasNode {
        @Override
        protected void draw(Painter painter) {
            painter.roundedRect(-260, -130, 520, 240, 90, Look.PANEL);
            for (int side = -1; side <= 1; side += 2) {
                float pull = pad.value(side < 0 ? LEFT_TRIGGER : RIGHT_TRIGGER);
                painter.roundedRect(side * 150 - 30, 142, 60, 36 - 24 * pull, 6, pull > 0 ? Look.GOLD : Look.LINE);
                painter.roundedRect(
                        side * 150 - 50, 118, 100, 16, 8, colorOf(side < 0 ? LEFT_SHOULDER : RIGHT_SHOULDER));
            }
            cross(painter, -165, DPAD_UP, DPAD_DOWN, DPAD_LEFT, DPAD_RIGHT);
            cross(painter, 165, NORTH, SOUTH, WEST, EAST);
            painter.circle(-45, 50, 11, colorOf(SELECT));
            painter.circle(45, 50, 11, colorOf(START));
            stick(painter, -70, LEFT_STICK, pad.axis(GamepadAxis.LEFT_X), pad.axis(GamepadAxis.LEFT_Y));
            stick(painter, 70, RIGHT_STICK, pad.axis(GamepadAxis.RIGHT_X), pad.axis(GamepadAxis.RIGHT_Y));
        }

        private void cross(
                Painter painter,
                float x,
                GamepadButton up,
                GamepadButton down,
                GamepadButton left,
                GamepadButton right) {
            painter.circle(x, 58, 18, colorOf(up));
            painter.circle(x, -18, 18, colorOf(down));
            painter.circle(x - 38, 20, 18, colorOf(left));
            painter.circle(x + 38, 20, 18, colorOf(right));
        }

        private void stick(Painter painter, float x, GamepadButton press, float tiltX, float tiltY) {
            painter.circle(x, -60, 48, Look.BACKGROUND);
            painter.circle(x + 24 * tiltX, -60 + 24 * tiltY, 26, pad.isDown(press) ? Look.GOLD : Look.SKY);
        }

        private Color colorOf(GamepadButton button) {
            return pad.isDown(button) ? Look.GOLD : Look.LINE;
        }
    }
}
