package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLMouse.*;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_RGBA32;
import static org.lwjgl.sdl.SDLSurface.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.copra.input.CursorShape;
import dev.copra.platform.internal.CursorPicture;
import dev.copra.platform.internal.Raster;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Surface;

/** The mouse cursor. One that the system cannot make leaves its arrow. */
final class SdlCursors implements AutoCloseable {
    private long current = NULL;

    void set(CursorShape shape) {
        if (shape == CursorShape.HIDDEN) {
            SDL_HideCursor();
        } else {
            show(SDL_CreateSystemCursor(systemCursor(shape)));
        }
    }

    /** {@code unitsPerPoint} is the display's scale where window units are pixels, and 1 where the system scales. */
    void set(CursorPicture picture, float unitsPerPoint) {
        Raster raster = picture.raster();
        int width = Math.max(1, Math.round(picture.width() * unitsPerPoint));
        int height = Math.max(1, Math.round(picture.height() * unitsPerPoint));
        SDL_Surface full = surfaceOf(raster);
        SDL_Surface sized = full == null ? null : SDL_ScaleSurface(full, width, height, SDL_SCALEMODE_LINEAR);
        if (full != null && sized != null) {
            if (raster.width() > width) {
                SDL_AddSurfaceAlternateImage(sized, full);
            }
            int hotX = Math.min(width - 1, Math.round(picture.hotX() * unitsPerPoint));
            int hotY = Math.min(height - 1, Math.round(picture.hotY() * unitsPerPoint));
            show(SDL_CreateColorCursor(sized, hotX, hotY));
            SDL_DestroySurface(sized);
        }
        if (full != null) {
            SDL_DestroySurface(full);
        }
    }

    /** Returns a surface with pixels of its own, because SDL may keep it, to scale the cursor for another screen. */
    static @Nullable SDL_Surface surfaceOf(Raster raster) {
        SDL_Surface surface = SDL_CreateSurface(raster.width(), raster.height(), SDL_PIXELFORMAT_RGBA32);
        if (surface != null) {
            ByteBuffer pixels = Objects.requireNonNull(surface.pixels());
            int rowBytes = 4 * raster.width();
            for (int row = 0; row < raster.height(); row++) {
                pixels.put(row * surface.pitch(), raster.rgba(), row * rowBytes, rowBytes);
            }
        }
        return surface;
    }

    @Override
    public void close() {
        if (current != NULL) {
            SDL_DestroyCursor(current);
            current = NULL;
        }
    }

    private void show(long cursor) {
        SDL_SetCursor(cursor);
        close(); // If the old one is still showing, this brings the arrow back.
        current = cursor;
        SDL_ShowCursor();
    }

    private static int systemCursor(CursorShape shape) {
        return switch (shape) {
            case ARROW, HIDDEN -> SDL_SYSTEM_CURSOR_DEFAULT;
            case HAND -> SDL_SYSTEM_CURSOR_POINTER;
            case TEXT -> SDL_SYSTEM_CURSOR_TEXT;
            case CROSSHAIR -> SDL_SYSTEM_CURSOR_CROSSHAIR;
            case MOVE -> SDL_SYSTEM_CURSOR_MOVE;
            case RESIZE_HORIZONTAL -> SDL_SYSTEM_CURSOR_EW_RESIZE;
            case RESIZE_VERTICAL -> SDL_SYSTEM_CURSOR_NS_RESIZE;
            case NOT_ALLOWED -> SDL_SYSTEM_CURSOR_NOT_ALLOWED;
            case WAIT -> SDL_SYSTEM_CURSOR_WAIT;
        };
    }
}
