package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLVideo.*;

import dev.copra.input.CursorShape;
import dev.copra.platform.internal.CursorPicture;
import dev.copra.platform.internal.Display;
import java.util.function.DoubleConsumer;

/** What the game may ask of its window. */
record SdlDisplay(long window, SdlCursors cursors, DoubleConsumer frameInterval) implements Display {
    @Override
    public void setFrameInterval(double seconds) {
        frameInterval.accept(seconds);
    }

    @Override
    public void setCursor(CursorShape shape) {
        cursors.set(shape);
    }

    @Override
    public void setCursor(CursorPicture picture) {
        float unitsPerPoint = SDL_GetWindowDisplayScale(window) / SDL_GetWindowPixelDensity(window);
        cursors.set(picture, unitsPerPoint > 0 ? unitsPerPoint : 1);
    }

    /** The window covers the desktop as it is. Changing the video mode would be slow and upset other windows. */
    @Override
    public void setFullScreen(boolean wanted) {
        SDL_SetWindowFullscreen(window, wanted);
    }
}
