package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLKeyboard.SDL_GetKeyFromScancode;
import static org.lwjgl.sdl.SDLMouse.*;
import static org.lwjgl.sdl.SDLScancode.*;
import static org.lwjgl.sdl.SDLTouch.*;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.FingerBatch;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Finger;
import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;
import org.lwjgl.sdl.SDL_TextInputEvent;
import org.lwjgl.sdl.SDL_TouchFingerEvent;
import org.lwjgl.system.MemoryStack;

/** Turns SDL's key, mouse, finger and gamepad events into the engine's, with positions in pixels. */
final class SdlInput {
    private final long window;
    private final SdlGamepads gamepads;
    private final Consumer<PlatformEvent> sink;
    private final FingerBatch fingers;

    SdlInput(long window, SdlGamepads gamepads, Consumer<PlatformEvent> sink) {
        this.window = window;
        this.gamepads = gamepads;
        this.sink = sink;
        fingers = new FingerBatch(sink);
    }

    /** SDL reads the last of these only as its video starts. */
    static void setHints() {
        // The engine makes its own touch from the mouse, so SDL's imitations would double every tap.
        SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
        SDL_SetHint(SDL_HINT_PEN_TOUCH_EVENTS, "0");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        // A held key should repeat rather than bring up an accent menu.
        SDL_SetHint(SDL_HINT_MAC_PRESS_AND_HOLD, "0");
    }

    /** Returns whether the event was input. Fingers are held back until another kind of event or {@link #flush}. */
    boolean translate(SDL_Event event) {
        switch (event.type()) {
            case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> key(event.key());
            case SDL_EVENT_TEXT_INPUT -> text(event.text());
            case SDL_EVENT_MOUSE_MOTION -> move(event.motion());
            case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> click(event.button());
            case SDL_EVENT_MOUSE_WHEEL -> wheel(event.wheel());
            case SDL_EVENT_FINGER_DOWN -> finger(TouchPhase.BEGAN, event.tfinger());
            case SDL_EVENT_FINGER_MOTION -> finger(TouchPhase.MOVED, event.tfinger());
            case SDL_EVENT_FINGER_UP -> finger(TouchPhase.ENDED, event.tfinger());
            case SDL_EVENT_FINGER_CANCELED -> finger(TouchPhase.CANCELLED, event.tfinger());
            case SDL_EVENT_KEYMAP_CHANGED -> reportLayout();
            default -> {
                flush();
                PlatformEvent news = gamepads.translate(event);
                if (news == null) {
                    return false;
                }
                sink.accept(news);
            }
        }
        return true;
    }

    void reportLayout() {
        Map<Key, String> characters = new EnumMap<>(Key.class);
        for (int scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_SLASH; scancode++) {
            Key key = Scancodes.toKey(scancode);
            int character = SDL_GetKeyFromScancode(scancode, (short) 0, false);
            if (key != null && Character.isValidCodePoint(character)) {
                characters.put(key, Character.toString(character));
            }
        }
        post(new PlatformEvent.KeyLayout(characters));
    }

    void flush() {
        fingers.flush();
    }

    private void post(PlatformEvent event) {
        flush();
        sink.accept(event);
    }

    private void key(SDL_KeyboardEvent event) {
        Key key = Scancodes.toKey(event.scancode());
        if (key != null) {
            post(new PlatformEvent.KeyChange(key, event.down()));
        }
    }

    private void text(SDL_TextInputEvent event) {
        String text = event.textString();
        if (text != null) {
            post(new PlatformEvent.Text(text));
        }
    }

    private void move(SDL_MouseMotionEvent event) {
        if (event.which() != SDL_TOUCH_MOUSEID) {
            post(new PlatformEvent.MouseMove(toPixels(event.x()), toPixels(event.y())));
        }
    }

    private void click(SDL_MouseButtonEvent event) {
        MouseButton button = toButton(event.button());
        if (button != null && event.which() != SDL_TOUCH_MOUSEID) {
            post(new PlatformEvent.MouseClick(button, event.down(), toPixels(event.x()), toPixels(event.y())));
        }
    }

    /** The amounts already follow the user's choice of scrolling direction. */
    private void wheel(SDL_MouseWheelEvent event) {
        post(new PlatformEvent.MouseWheel(toPixels(event.mouse_x()), toPixels(event.mouse_y()), event.x(), event.y()));
    }

    private void finger(TouchPhase change, SDL_TouchFingerEvent event) {
        long device = event.touchID();
        // A finger on a trackpad has no place on the screen.
        if (device == SDL_MOUSE_TOUCHID || SDL_GetTouchDeviceType(device) > SDL_TOUCH_DEVICE_DIRECT) {
            return;
        }
        long id = device << 32 ^ event.fingerID(); // Two touch screens may number their fingers alike.
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(window, width, height);
            fingers.add(change, new Finger(id, event.x() * width.get(0), event.y() * height.get(0)));
        }
    }

    private float toPixels(float windowUnits) {
        return windowUnits * SDL_GetWindowPixelDensity(window);
    }

    private static @Nullable MouseButton toButton(int button) {
        return switch (button) {
            case SDL_BUTTON_LEFT -> MouseButton.LEFT;
            case SDL_BUTTON_MIDDLE -> MouseButton.MIDDLE;
            case SDL_BUTTON_RIGHT -> MouseButton.RIGHT;
            default -> null;
        };
    }
}
