package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLInit.*;
import static org.lwjgl.sdl.SDLProperties.SDL_GetBooleanProperty;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.platform.internal.Hardware;
import dev.copra.platform.internal.PlatformEvent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_GamepadAxisEvent;
import org.lwjgl.sdl.SDL_GamepadButtonEvent;

/** The gamepads that SDL knows the layout of. They are all the hardware that a desktop has. */
final class SdlGamepads implements Hardware, AutoCloseable {
    private static final int FULL_RUMBLE = 0xFFFF;

    /** SDL's handles, by its ids. */
    private final Map<Integer, Long> opened = new LinkedHashMap<>();

    private boolean tried;
    private boolean started;

    /**
     * Has SDL look for pads, once, and announce each as an event. That means asking every input device what it is, so
     * it should wait until there is a picture on screen. If it fails, there are no pads.
     */
    void start() {
        if (!tried) {
            tried = true;
            started = SDL_InitSubSystem(SDL_INIT_GAMEPAD);
        }
    }

    /** Returns null if the event has nothing to tell about a pad. */
    @Nullable
    PlatformEvent translate(SDL_Event event) {
        return switch (event.type()) {
            case SDL_EVENT_GAMEPAD_ADDED -> add(event.gdevice().which());
            case SDL_EVENT_GAMEPAD_REMOVED -> remove(event.gdevice().which());
            case SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDL_EVENT_GAMEPAD_BUTTON_UP -> button(event.gbutton());
            case SDL_EVENT_GAMEPAD_AXIS_MOTION -> axis(event.gaxis());
            default -> null;
        };
    }

    @Override
    public void rumble(int pad, float strong, float weak, int milliseconds) {
        Long handle = opened.get(pad);
        if (handle != null) {
            short low = (short) Math.round(strong * FULL_RUMBLE);
            short high = (short) Math.round(weak * FULL_RUMBLE);
            SDL_RumbleGamepad(handle, low, high, milliseconds);
        }
    }

    @Override
    public void setAccelerometerEnabled(boolean enabled) {}

    @Override
    public void vibrate(int milliseconds) {}

    @Override
    public void close() {
        for (long handle : opened.values()) {
            SDL_CloseGamepad(handle);
        }
        opened.clear();
        if (started) {
            started = false;
            SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
        }
    }

    private @Nullable PlatformEvent add(int id) {
        long handle = opened.containsKey(id) ? NULL : SDL_OpenGamepad(id);
        if (handle == NULL) {
            return null;
        }
        opened.put(id, handle);
        return new PlatformEvent.PadAdded(
                id,
                Objects.requireNonNullElse(SDL_GetGamepadName(handle), "Gamepad"),
                Short.toUnsignedInt(SDL_GetGamepadVendor(handle)),
                SDL_GetBooleanProperty(SDL_GetGamepadProperties(handle), SDL_PROP_GAMEPAD_CAP_RUMBLE_BOOLEAN, false));
    }

    private @Nullable PlatformEvent remove(int id) {
        Long handle = opened.remove(id);
        if (handle == null) {
            return null;
        }
        SDL_CloseGamepad(handle);
        return new PlatformEvent.PadRemoved(id);
    }

    private static @Nullable PlatformEvent button(SDL_GamepadButtonEvent event) {
        GamepadButton button = toButton(event.button());
        return button == null ? null : new PlatformEvent.PadButton(event.which(), button, event.down());
    }

    private static @Nullable PlatformEvent axis(SDL_GamepadAxisEvent event) {
        int id = event.which();
        float value = Math.max(-1, event.value() / (float) Short.MAX_VALUE);
        return switch ((int) event.axis()) {
            case SDL_GAMEPAD_AXIS_LEFTX -> new PlatformEvent.PadAxis(id, GamepadAxis.LEFT_X, value);
            case SDL_GAMEPAD_AXIS_LEFTY -> new PlatformEvent.PadAxis(id, GamepadAxis.LEFT_Y, -value);
            case SDL_GAMEPAD_AXIS_RIGHTX -> new PlatformEvent.PadAxis(id, GamepadAxis.RIGHT_X, value);
            case SDL_GAMEPAD_AXIS_RIGHTY -> new PlatformEvent.PadAxis(id, GamepadAxis.RIGHT_Y, -value);
            case SDL_GAMEPAD_AXIS_LEFT_TRIGGER -> new PlatformEvent.PadAxis(id, GamepadAxis.LEFT_TRIGGER, value);
            case SDL_GAMEPAD_AXIS_RIGHT_TRIGGER -> new PlatformEvent.PadAxis(id, GamepadAxis.RIGHT_TRIGGER, value);
            default -> null;
        };
    }

    private static @Nullable GamepadButton toButton(int button) {
        return switch (button) {
            case SDL_GAMEPAD_BUTTON_SOUTH -> GamepadButton.SOUTH;
            case SDL_GAMEPAD_BUTTON_EAST -> GamepadButton.EAST;
            case SDL_GAMEPAD_BUTTON_WEST -> GamepadButton.WEST;
            case SDL_GAMEPAD_BUTTON_NORTH -> GamepadButton.NORTH;
            case SDL_GAMEPAD_BUTTON_BACK -> GamepadButton.SELECT;
            case SDL_GAMEPAD_BUTTON_GUIDE -> GamepadButton.GUIDE;
            case SDL_GAMEPAD_BUTTON_START -> GamepadButton.START;
            case SDL_GAMEPAD_BUTTON_LEFT_STICK -> GamepadButton.LEFT_STICK;
            case SDL_GAMEPAD_BUTTON_RIGHT_STICK -> GamepadButton.RIGHT_STICK;
            case SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> GamepadButton.LEFT_SHOULDER;
            case SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> GamepadButton.RIGHT_SHOULDER;
            case SDL_GAMEPAD_BUTTON_DPAD_UP -> GamepadButton.DPAD_UP;
            case SDL_GAMEPAD_BUTTON_DPAD_DOWN -> GamepadButton.DPAD_DOWN;
            case SDL_GAMEPAD_BUTTON_DPAD_LEFT -> GamepadButton.DPAD_LEFT;
            case SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> GamepadButton.DPAD_RIGHT;
            default -> null;
        };
    }
}
