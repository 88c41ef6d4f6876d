package dev.copra.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Key;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyCodesTest {
    private static final String CODES_IN_THE_ORDER_OF_KEY = """
            KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV
            KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
            F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 ArrowLeft ArrowRight ArrowUp ArrowDown
            Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown CapsLock Pause
            ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight
            Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma Period Slash
            Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
            NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter BrowserBack ContextMenu""";

    private final KeyCodes codes = new KeyCodes();

    @Test
    void everyKeyHasItsStandardCode() {
        assertThat(Stream.of(CODES_IN_THE_ORDER_OF_KEY.split("\\s")).map(codes::toKey))
                .containsExactly(Key.values());
        assertThat(codes.toKey("AudioVolumeUp")).isNull();
    }
}
