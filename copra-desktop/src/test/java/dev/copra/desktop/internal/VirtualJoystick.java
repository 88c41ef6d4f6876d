package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLJoystick.*;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.sdl.SDL_VirtualJoystickDescRumbleCallback;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A gamepad that exists only inside SDL. */
final class VirtualJoystick implements AutoCloseable {
    final List<String> rumbles = new ArrayList<>();
    final int id;

    private final SDL_VirtualJoystickDescRumbleCallback motors = SDL_VirtualJoystickDescRumbleCallback.create(
            (data, low, high) -> rumbles.add(Short.toUnsignedInt(low) + " " + Short.toUnsignedInt(high)));
    private final long handle;

    VirtualJoystick() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) (SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1))
                    .name(stack.UTF8("Test pad"))
                    .Rumble(motors);
            // LWJGL's own wrapper insists on every callback, which SDL does not.
            id = JNI.invokePI(description.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
        handle = SDL_OpenJoystick(id);
    }

    void press(int button) {
        SDL_SetJoystickVirtualButton(handle, button, true);
    }

    void move(int axis, short value) {
        SDL_SetJoystickVirtualAxis(handle, axis, value);
    }

    @Override
    public void close() {
        SDL_CloseJoystick(handle);
        SDL_DetachVirtualJoystick(id);
        motors.free();
    }
}
