package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_COUNT;

import dev.copra.input.Key;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.sdl.SDLKeyboard;

class ScancodesTest {
    @Test
    void everyKeyCanBePressed() {
        assertThat(IntStream.range(0, SDL_SCANCODE_COUNT)
                        .mapToObj(Scancodes::toKey)
                        .filter(Objects::nonNull))
                .containsOnly(Key.values());
    }

    @ParameterizedTest
    @CsvSource({
        "A, A",
        "Z, Z",
        "1, DIGIT_1",
        "9, DIGIT_9",
        "0, DIGIT_0",
        "F1, F1",
        "F12, F12",
        "Keypad 1, NUMPAD_1",
        "Keypad 9, NUMPAD_9",
        "Keypad 0, NUMPAD_0",
        "Return, ENTER",
        "Keypad Enter, NUMPAD_ENTER",
        "F13,"
    })
    void keysMatchTheirSdlNames(String name, Key key) {
        assertThat(Scancodes.toKey(SDLKeyboard.SDL_GetScancodeFromName(name))).isEqualTo(key);
    }
}
