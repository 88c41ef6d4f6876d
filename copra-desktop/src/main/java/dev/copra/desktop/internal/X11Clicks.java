package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLMouse.nSDL_GetMouseState;
import static org.lwjgl.sdl.SDLSystem.SDL_SetX11EventHook;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import org.lwjgl.sdl.SDL_X11EventHook;

/**
 * Keeps a quick click from counting twice on X11.
 *
 * <p>XInput 2 reports each press and release from the device that made it, and again from the pointer that all devices
 * share. SDL takes both, and relies on the second to change nothing. But a window manager that watches clicks holds the
 * pointer's reports back for a moment, so a touchpad's tap can be over before they come, and they make a second click.
 * SDL's own events do not tell the two apart, so the late press is dropped before SDL sees it.
 */
final class X11Clicks implements AutoCloseable {
    private static final int GENERIC_EVENT = 35;
    private static final int XI_BUTTON_PRESS = 4;
    private static final int XI_BUTTON_RELEASE = 5;

    // Offsets in Xlib's XGenericEventCookie and XIDeviceEvent, on little-endian machines of 64 bits.
    private static final int COOKIE_KIND = 36;
    private static final int COOKIE_DATA = 48;
    private static final int EVENT_TIME = 40;
    private static final int EVENT_DEVICE = 48;
    private static final int EVENT_SOURCE = 52;

    /** The server may stamp the pointer's report a little later than the device's. */
    private static final int STAMP_SLACK_MILLIS = 10;

    private final SDL_X11EventHook hook = SDL_X11EventHook.create((unused, event) -> admits(event));
    private boolean hasClicked;

    /** When a device last ended a click that SDL knew of, by the server's clock, which wraps around. */
    private int clickedAt;

    X11Clicks() {
        SDL_SetX11EventHook(hook, NULL);
    }

    @Override
    public void close() {
        SDL_SetX11EventHook(null, NULL);
        hook.free();
    }

    private boolean admits(long cookie) {
        int kind = memGetInt(cookie) == GENERIC_EVENT ? memGetInt(cookie + COOKIE_KIND) : 0;
        long event = kind == XI_BUTTON_PRESS || kind == XI_BUTTON_RELEASE ? memGetAddress(cookie + COOKIE_DATA) : NULL;
        if (event == NULL) {
            return true;
        }
        int time = memGetInt(event + EVENT_TIME);
        if (memGetInt(event + EVENT_DEVICE) != memGetInt(event + EVENT_SOURCE)) {
            return kind == XI_BUTTON_RELEASE || !hasClicked || time - clickedAt > STAMP_SLACK_MILLIS;
        }
        // SDL ignores a device's press in a window that has yet to get the focus. Then the pointer's is the only one.
        if (kind == XI_BUTTON_RELEASE && nSDL_GetMouseState(NULL, NULL) != 0) {
            hasClicked = true;
            clickedAt = time;
        }
        return true;
    }
}
