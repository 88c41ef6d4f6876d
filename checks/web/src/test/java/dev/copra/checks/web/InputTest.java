package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The window is 400 by 300 CSS pixels at a pixel ratio of 2, and the probe's world is the same size with y up. */
@ExtendWith(Chromium.class)
class InputTest {
    @ParameterizedTest
    @EnumSource
    void theMouseAndTheKeyboardReachTheGame(Code code, Tab tab) {
        tab.resize(400, 300, 2);
        tab.play(Sites.probe(), code);

        tab.mouse("mousePressed", "left", 1, 100, 50);
        tab.mouse("mousePressed", "right", 3, 100, 50);
        tab.mouse("mouseReleased", "right", 1, 100, 50);
        tab.mouse("mouseMoved", "left", 1, 120, 60);
        tab.mouse("mouseReleased", "left", 0, 120, 60);
        assertThat(tab.log())
                .containsExactlyInAnyOrder(
                        "press LEFT 100,250",
                        "BEGAN #0 100,250",
                        "press RIGHT 100,250",
                        "release RIGHT 100,250",
                        "MOVED #0 120,240",
                        "release LEFT 120,240",
                        "ENDED #0 120,240");

        tab.resize(400, 300, 1);
        tab.devTools("Input.dispatchMouseEvent", "type", "mouseWheel", "x", 9, "y", 9, "deltaX", 100, "deltaY", 200);
        assertThat(tab.log()).containsExactly("scroll 1,-2");

        // A French keyboard has its A where Q is.
        tab.key("keyDown", "KeyQ", "a", 0);
        tab.key("keyDown", "KeyQ", "a", 0);
        tab.key("keyUp", "KeyQ", "a", 0);
        tab.key("keyDown", "ArrowLeft", "ArrowLeft", 0);
        tab.key("keyDown", "KeyB", "b", 2);
        assertThat(tab.log()).containsExactly("down Q", "text a", "repeat Q", "text a", "up Q", "down LEFT", "down B");

        tab.key("keyDown", "KeyK", "k", 4);
        tab.key("keyUp", "MetaLeft", "Meta", 0);
        assertThat(tab.log()).containsExactly("down K", "up K");

        tab.eval("copraPage.canvas.blur()");
        assertThat(tab.log()).containsExactlyInAnyOrder("up LEFT", "up B", "FOCUS_LOST");
        assertThat(tab.complaints()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void gamepadsTheCursorAndTheFullScreenWork(Code code, Tab tab) {
        tab.inject("""
            window.pads = [null, null];
            navigator.getGamepads = () => pads;
            navigator.keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a']]);
            window.pad = {
              id: 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', connected: true,
              axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
              vibrationActuator: {playEffect: async (type, effect) => window.effect = Object.values(effect).join()}
            };
            """);
        tab.play(Sites.probe(), code);
        tab.command("controls", "listen");

        tab.eval("void (pads[1] = pad, pad.buttons[0].pressed = true, pad.buttons[14].pressed = true)");
        assertThat(tab.log()).containsExactly("found Wireless Controller", "down SOUTH", "down DPAD_LEFT");
        tab.eval("void (pad.axes[1] = -0.8, pad.buttons[7].value = 0.24, pad.buttons[0].pressed = false)");
        assertThat(tab.log()).containsExactly("down LEFT_STICK_UP", "up SOUTH");
        for (String command : List.of("axes", "names", "rumble", "hand")) {
            tab.command("controls", command);
        }
        assertThat(tab.log()).containsExactly("75 20", "Cross A");
        assertThat(tab.eval("effect")).isEqualTo("250,1,0.5");
        tab.eval("pads[1] = null");
        assertThat(tab.log()).containsExactly("up DPAD_LEFT", "up LEFT_STICK_UP", "lost 0");

        assertThat(tab.eval("copraPage.canvas.style.cursor")).isEqualTo("pointer");
        tab.command("controls", "contract/alpha.png");
        assertThat(tab.eval("copraPage.canvas.style.cursor"))
                .asString()
                .startsWith("url(\"data:image/png")
                .endsWith(" 1 0, default");

        // The wish may have to wait for the player.
        tab.command("controls", "fill");
        tab.click(10, 10);
        tab.await("!!document.fullscreenElement");
        tab.awaitLayout();
        assertThat(tab.log()).contains("full screen true");
        tab.command("controls", "leave");
        tab.await("!document.fullscreenElement");
        tab.awaitLayout();
        assertThat(tab.log()).contains("full screen false");
        assertThat(tab.complaints()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void fingersAndTheAccelerometerReachTheGame(Code code, Tab tab) {
        tab.devTools("Emulation.setTouchEmulationEnabled", "enabled", true, "maxTouchPoints", 5);
        tab.devTools("Emulation.setSensorOverrideEnabled", "enabled", true, "type", "accelerometer");
        tab.inject("window.buzzes = []; navigator.vibrate = millis => buzzes.push(millis);");
        tab.play(Sites.probe(), code);

        tab.touch("touchStart", 7, 100, 50, 8, 300, 200);
        assertThat(tab.log()).containsExactly("BEGAN #0 100,250 #1 300,100");
        tab.touch("touchMove", 7, 100, 50, 8, 340, 200);
        tab.touch("touchEnd", 7, 100, 50);
        tab.touch("touchCancel");
        assertThat(tab.log()).containsExactly("MOVED #1 340,100", "ENDED #0 100,250", "CANCELLED #1 340,100");

        tab.command("vibrate", 0.25);
        assertThat(tab.eval("buzzes.join()")).isEqualTo("250");

        // Held upright, and leaning back a little.
        tab.devTools(
                "Emulation.setSensorOverrideReadings",
                "type",
                "accelerometer",
                "reading",
                Map.of("xyz", Map.of("x", 0, "y", 7.8, "z", 5.9)));
        assertThat(tab.log()).isEmpty();
        tab.command("tilt", true);
        tab.await("(testClock.step(1, 0), probeLog.includes('tilt 0,-80,-60'))");
    }
}
