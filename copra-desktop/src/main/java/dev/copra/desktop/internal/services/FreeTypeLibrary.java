package dev.copra.desktop.internal.services;

import static org.lwjgl.util.freetype.FreeType.*;

import dev.copra.platform.internal.Coverage;
import java.nio.ByteBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_BitmapGlyph;
import org.lwjgl.util.freetype.FT_Glyph;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;

/** One instance of FreeType, and the steps from a loaded outline to its pixels. */
final class FreeTypeLibrary implements AutoCloseable {
    private final long handle;
    private final long stroker;

    FreeTypeLibrary() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            checkStarted(FT_Init_FreeType(result));
            handle = result.get(0);
            checkStarted(FT_Stroker_New(handle, result));
            stroker = result.get(0);
        }
    }

    /** Converts pixels to FreeType's 64ths of a pixel. */
    static long fixed(float pixels) {
        return Math.round(pixels * 64);
    }

    long handle() {
        return handle;
    }

    /** Draws the glyph in a slot. One that FreeType cannot draw comes out empty, so that the rest of the text shows. */
    Coverage render(FT_GlyphSlot slot, float outline, float shift) {
        Coverage plain = draw(slot, 0, shift);
        if (outline == 0) {
            return plain;
        }
        Coverage grown = draw(slot, outline, shift);
        StrokeHoles.fill(grown, plain, outline);
        return grown;
    }

    /** Copies the picture in a slot if it has colours, and is otherwise empty. */
    static Coverage colorsOf(FT_GlyphSlot slot) {
        FT_Bitmap bitmap = slot.bitmap();
        ByteBuffer rows =
                bitmap.pixel_mode() == FT_PIXEL_MODE_BGRA ? bitmap.buffer(bitmap.rows() * bitmap.pitch()) : null;
        if (rows == null) {
            return Coverage.EMPTY;
        }
        int rowBytes = 4 * bitmap.width();
        byte[] rgba = new byte[rowBytes * bitmap.rows()];
        for (int row = 0; row < bitmap.rows(); row++) {
            rows.get(row * bitmap.pitch(), rgba, row * rowBytes, rowBytes);
        }
        for (int pixel = 0; pixel < rgba.length; pixel += 4) {
            byte blue = rgba[pixel];
            rgba[pixel] = rgba[pixel + 2];
            rgba[pixel + 2] = blue;
        }
        return new Coverage(slot.bitmap_left(), slot.bitmap_top(), bitmap.width(), bitmap.rows(), rgba);
    }

    private Coverage draw(FT_GlyphSlot slot, float outline, float shift) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer glyph = stack.mallocPointer(1);
            if (FT_Get_Glyph(slot, glyph) != FT_Err_Ok) {
                return Coverage.EMPTY;
            }
            try {
                FT_Vector origin = FT_Vector.calloc(stack).x(fixed(shift));
                boolean drawn = (outline == 0 || grow(glyph, outline))
                        && FT_Glyph_To_Bitmap(glyph, FT_RENDER_MODE_NORMAL, origin, true) == FT_Err_Ok;
                return drawn ? copy(FT_BitmapGlyph.create(glyph.get(0))) : Coverage.EMPTY;
            } finally {
                FT_Done_Glyph(FT_Glyph.create(glyph.get(0)));
            }
        }
    }

    @Override
    public void close() {
        FT_Stroker_Done(stroker);
        FT_Done_FreeType(handle);
    }

    private boolean grow(PointerBuffer glyph, float pixels) {
        FT_Stroker_Set(stroker, fixed(pixels), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        return FT_Glyph_StrokeBorder(glyph, stroker, false, true) == FT_Err_Ok;
    }

    private static Coverage copy(FT_BitmapGlyph glyph) {
        FT_Bitmap bitmap = glyph.bitmap();
        int width = bitmap.width();
        int height = bitmap.rows();
        ByteBuffer rows = bitmap.buffer(height * bitmap.pitch());
        if (rows == null || width == 0 || height == 0) {
            return Coverage.EMPTY;
        }
        byte[] alpha = new byte[width * height];
        for (int row = 0; row < height; row++) {
            rows.get(row * bitmap.pitch(), alpha, row * width, width);
        }
        return new Coverage(glyph.left(), glyph.top(), width, height, alpha);
    }

    private static void checkStarted(int error) {
        if (error != FT_Err_Ok) {
            throw new IllegalStateException("FreeType did not start (error " + error + "), so text cannot be drawn.");
        }
    }
}
