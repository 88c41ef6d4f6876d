package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The probe's text boxes, in a window of 400 by 300 CSS pixels. */
@ExtendWith(Chromium.class)
class TextEntryTest {
    private static final int CONTROL = 2;

    @ParameterizedTest
    @EnumSource
    void keysCompositionAndTheClipboardEditOnceEach(Code code, Tab tab) {
        showFields(code, tab);
        tab.click(200, 50);
        assertThat(tab.log()).doesNotContain("FOCUS_LOST");
        assertThat(tab.eval("document.activeElement.tagName")).isEqualTo("INPUT");

        type(tab, "KeyA", "a");
        type(tab, "KeyB", "b");
        press(tab, "Backspace", 8);
        assertThat(tab.log()).containsExactly("is a", "is ab", "is a");

        tab.devTools("Input.imeSetComposition", "text", "ni", "selectionStart", 2, "selectionEnd", 2);
        assertThat(tab.log()).containsExactly("is ani composing");
        assertThat(((Number) tab.eval("document.activeElement.offsetLeft")).intValue())
                .isBetween(90, 120);
        tab.devTools("Input.insertText", "text", "你好");
        assertThat(tab.log()).last().asString().startsWith("is a你好");

        tab.key("keyDown", "ControlLeft", "Control", CONTROL);
        tab.key("keyDown", "KeyQ", "a", CONTROL); // As on a French keyboard.
        tab.key("keyDown", "KeyX", "x", CONTROL);
        for (int i = 0; i < 3; i++) {
            tab.devTools(
                    "Input.dispatchKeyEvent",
                    "type",
                    "keyDown",
                    "code",
                    "KeyV",
                    "key",
                    "v",
                    "modifiers",
                    CONTROL,
                    "commands",
                    List.of("paste"));
        }
        tab.key("keyUp", "ControlLeft", "Control", 0);
        type(tab, "KeyZ", "z");
        assertThat(tab.eval("document.activeElement.value")).isEqualTo("a你好a你好");
        press(tab, "Enter", 13);
        assertThat(tab.log()).containsExactly("is ", "is a你好", "is a你好a你好", "up LEFT_CONTROL", "submit a你好a你好");

        press(tab, "Tab", 9);
        assertThat(tab.eval("document.activeElement.type")).isEqualTo("password");
        press(tab, "Escape", 27);
        assertThat(tab.log()).doesNotContain("FOCUS_LOST");
        assertThat(tab.eval("document.activeElement.tagName")).isEqualTo("CANVAS");
        assertThat(tab.complaints()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aTapFocusesWithinItsGestureAndTheBoxClearsTheKeyboard(Code code, Tab tab) {
        tab.devTools("Emulation.setTouchEmulationEnabled", "enabled", true, "maxTouchPoints", 5);
        showFields(code, tab);
        tab.touch("touchStart", 1, 200, 220);
        tab.touch("touchEnd");
        // No frame has run since the tap.
        tab.await("document.activeElement.tagName === 'TEXTAREA'");

        tab.devTools("Input.imeSetComposition", "text", "teh", "selectionStart", 3, "selectionEnd", 3);
        tab.devTools("Input.insertText", "text", "the");
        press(tab, "Enter", 13);
        assertThat(tab.log()).last().isEqualTo("is the\n");

        // Headless Chromium has no soft keyboard, so the test shrinks the viewport as one would.
        tab.eval("(Object.defineProperty(visualViewport, 'height', {value: 150}),"
                + " visualViewport.dispatchEvent(new Event('resize')))");
        tab.step(2, 16);
        assertThat(((Number) tab.eval("document.activeElement.offsetTop")).intValue())
                .isBetween(0, 120);
        assertThat(tab.complaints()).isEmpty();
    }

    @Test
    void tabStaysInTheGameOnlyWhileThatHasAUseForIt(Tab tab) {
        tab.play(Sites.probe(), Code.WASM);
        tab.eval("(document.body.appendChild(document.createElement('button')), 0)");
        press(tab, "Tab", 9);
        assertThat(tab.eval("document.activeElement.tagName")).isEqualTo("BUTTON");

        tab.command("fields", "");
        tab.eval("document.querySelector('canvas').focus()");
        press(tab, "Tab", 9);
        assertThat(tab.eval("document.activeElement.type")).isEqualTo("text");
        endEditing(tab);
        press(tab, "Tab", 9);
        assertThat(tab.eval("document.activeElement.type")).isEqualTo("password");

        endEditing(tab);
        press(tab, "Escape", 27);
        press(tab, "Tab", 9);
        assertThat(tab.eval("document.activeElement.tagName")).isEqualTo("BUTTON");
    }

    private static void endEditing(Tab tab) {
        press(tab, "Escape", 27);
        tab.step(1, 16);
        assertThat(tab.eval("document.activeElement.tagName")).isEqualTo("CANVAS");
    }

    private static void showFields(Code code, Tab tab) {
        tab.resize(400, 300, 2);
        tab.play(Sites.probe(), code);
        tab.command("fields", "");
        tab.log();
    }

    private static void type(Tab tab, String code, String text) {
        tab.devTools("Input.dispatchKeyEvent", "type", "keyDown", "code", code, "key", text, "text", text);
        tab.key("keyUp", code, text, 0);
    }

    /** With its number, the key does in the browser what it would if the game did not prevent it. */
    private static void press(Tab tab, String name, int number) {
        tab.devTools(
                "Input.dispatchKeyEvent",
                "type",
                "keyDown",
                "code",
                name,
                "key",
                name,
                "windowsVirtualKeyCode",
                number);
        tab.key("keyUp", name, name, 0);
    }
}
