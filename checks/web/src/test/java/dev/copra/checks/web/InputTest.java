package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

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
