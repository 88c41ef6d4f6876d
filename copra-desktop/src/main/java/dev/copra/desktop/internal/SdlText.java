package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLClipboard.SDL_GetClipboardText;
import static org.lwjgl.sdl.SDLClipboard.SDL_SetClipboardText;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_EDITING;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_IME_IMPLEMENTED_UI;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLKeyboard.*;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_CTRL;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_GUI;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_NUM;
import static org.lwjgl.sdl.SDLProperties.*;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPixelDensity;

import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.TextDevice;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** The input method and the clipboard. SDL's text input is on only during a session, so that play raises no input method. */
final class SdlText implements TextDevice {
    /** How SDL's names of the keypad's keys begin, as in "Keypad 7". */
    private static final String KEYPAD = "Keypad ";

    private final long window;
    private Consumer<PlatformEvent> sink = event -> {};

    SdlText(long window) {
        this.window = window;
    }

    /** SDL reads this as its video starts. The game draws the unfinished text, and the system the candidates. */
    static void setHints() {
        SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
    }

    void reportTo(Consumer<PlatformEvent> newSink) {
        sink = newSink;
        if (Platform.get() == Platform.MACOSX) {
            sink.accept(new PlatformEvent.AppleShortcuts());
        }
    }

    /** Sees each event, after any key in it has been reported. */
    void follow(SDL_Event event) {
        if (event.type() == SDL_EVENT_TEXT_EDITING) {
            sink.accept(composition(
                    Objects.requireNonNullElse(event.edit().textString(), ""),
                    event.edit().start()));
        } else if (event.type() == SDL_EVENT_KEY_DOWN && !SDL_TextInputActive(window)) {
            typeByLayout(event.key());
        }
    }

    /** SDL counts the cursor in code points, and gives -1 for none. */
    static PlatformEvent.Composition composition(String text, int cursor) {
        boolean within = cursor >= 0 && cursor <= text.codePointCount(0, text.length());
        return new PlatformEvent.Composition(text, within ? text.offsetByCodePoints(0, cursor) : text.length());
    }

    @Override
    public void start(int session, TextKind kind, TextValue value) {
        int type = switch (kind) {
            case TEXT, MULTILINE, URL -> SDL_TEXTINPUT_TYPE_TEXT;
            case PASSWORD -> SDL_TEXTINPUT_TYPE_TEXT_PASSWORD_HIDDEN;
            case DIGITS, NUMBER -> SDL_TEXTINPUT_TYPE_NUMBER;
            case EMAIL -> SDL_TEXTINPUT_TYPE_TEXT_EMAIL;
        };
        int properties = SDL_CreateProperties();
        SDL_SetNumberProperty(properties, SDL_PROP_TEXTINPUT_TYPE_NUMBER, type);
        SDL_SetBooleanProperty(properties, SDL_PROP_TEXTINPUT_MULTILINE_BOOLEAN, kind == TextKind.MULTILINE);
        SDL_StartTextInputWithProperties(window, properties);
        SDL_DestroyProperties(properties);
    }

    @Override
    public void dropComposition() {
        SDL_ClearComposition(window);
    }

    @Override
    public void place(Rect field, Rect caret) {
        float density = SDL_GetWindowPixelDensity(window);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // The caret's line alone, or the candidates would sit below the whole of a tall area.
            SDL_Rect.Buffer line = SDL_Rect.malloc(1, stack)
                    .x(Math.round(field.x() / density))
                    .y(Math.round(caret.y() / density))
                    .w(Math.round(field.width() / density))
                    .h(Math.round(caret.height() / density));
            SDL_SetTextInputArea(window, line, Math.round((caret.x() - field.x()) / density));
        }
    }

    @Override
    public void stop() {
        SDL_ClearComposition(window);
        SDL_StopTextInput(window);
    }

    @Override
    public void copy(String text) {
        // The overload for strings encodes on the stack, which holds only 64 KB.
        ByteBuffer bytes = MemoryUtil.memUTF8(text);
        SDL_SetClipboardText(bytes);
        MemoryUtil.memFree(bytes);
    }

    @Override
    public void requestPaste() {
        sink.accept(new PlatformEvent.Paste(Objects.requireNonNullElse(SDL_GetClipboardText(), "")));
    }

    /** Without a session a key types what the layout has on it, with no dead keys or input method, as in a browser. */
    private void typeByLayout(SDL_KeyboardEvent key) {
        if ((key.mod() & (SDL_KMOD_CTRL | SDL_KMOD_GUI)) != 0) {
            return;
        }
        int code = SDL_GetKeyFromScancode(key.scancode(), key.mod(), false);
        if (Character.isValidCodePoint(code)) {
            if (!Character.isISOControl(code)) {
                sink.accept(new PlatformEvent.Text(Character.toString(code)));
            }
            return;
        }
        String name = Objects.requireNonNullElse(SDL_GetKeyName(code), "");
        if (name.startsWith(KEYPAD) && name.length() == KEYPAD.length() + 1 && (key.mod() & SDL_KMOD_NUM) != 0) {
            sink.accept(new PlatformEvent.Text(name.substring(KEYPAD.length())));
        }
    }
}
