package dev.copra.checks.web.game;

import dev.copra.input.CursorShape;
import dev.copra.input.Gamepad;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.input.GamepadConnected;
import dev.copra.input.GamepadDisconnected;
import dev.copra.input.GamepadPressed;
import dev.copra.input.GamepadReleased;
import dev.copra.input.Key;
import dev.copra.scene.Director;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.FullScreenChanged;

/** The probe's gamepads, cursor and full screen. */
final class Controls {
    private Controls() {}

    static void obey(Director director, String command) {
        Gamepad pad = director.gamepads().player(0);
        switch (command) {
            case "listen" -> listen(director.events());
            case "axes" ->
                Probe.log(Math.round(100 * pad.axis(GamepadAxis.LEFT_Y)) + " "
                        + Math.round(100 * pad.axis(GamepadAxis.RIGHT_TRIGGER)));
            case "names" ->
                Probe.log(director.inputs().nameOf(GamepadButton.SOUTH) + " "
                        + director.inputs().nameOf(Key.Q));
            case "rumble" -> pad.rumble(1, 0.5f, 0.25f);
            case "hand" -> director.window().setCursor(CursorShape.HAND);
            case "fill" -> director.window().setFullScreen(true);
            case "leave" -> director.window().setFullScreen(false);
            default -> director.window().setCursor(command, 1, 0);
        }
    }

    private static void listen(EventDispatcher events) {
        events.on(
                GamepadConnected.class,
                1,
                event -> Probe.log("found " + event.gamepad().name()));
        events.on(
                GamepadDisconnected.class,
                1,
                event -> Probe.log("lost " + event.gamepad().player()));
        events.on(GamepadPressed.class, 1, event -> Probe.log("down " + event.button()));
        events.on(GamepadReleased.class, 1, event -> Probe.log("up " + event.button()));
        events.on(FullScreenChanged.class, 1, event -> Probe.log("full screen " + event.fullScreen()));
    }
}
