package dev.copra.desktop.internal.services;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.util.freetype.FreeType.*;

import dev.copra.platform.FontEngine;
import dev.copra.platform.FontEngine.Coverage;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;

/** One font file. Measuring allocates nothing. A character that it lacks is its glyph 0, the placeholder. */
final class FreeTypeFace implements FontEngine.Face, AutoCloseable {
    private static final int POINTS_PER_INCH = 72;
    // Light hinting moves edges only up and down, so small text is sharp and still has its unhinted widths. In
    // large text it stops holding letters to the baseline, and does more harm than good.
    private static final float LARGEST_HINTED_SIZE = 40;
    // A larger glyph is damage, and drawing it could take all the memory there is.
    private static final float MAX_GLYPH_EMS = 12;

    private final FreeTypeLibrary library;
    private final ByteBuffer file;
    private final FT_Face face;
    private final float unitsPerEm;
    private final float ascent;
    private final float descent;
    private final float lineGap;
    private final CLongBuffer advance = BufferUtils.createCLongBuffer(1);
    private final FT_Vector kerning = FT_Vector.create();
    private boolean closed;

    private FreeTypeFace(FreeTypeLibrary library, ByteBuffer file, FT_Face face) {
        this.library = library;
        this.file = file;
        this.face = face;
        unitsPerEm = Short.toUnsignedInt(face.units_per_EM());
        ascent = face.ascender() / unitsPerEm;
        descent = Math.abs(face.descender() / unitsPerEm);
        lineGap = Math.max(0, face.height() / unitsPerEm - ascent - descent);
    }

    static FreeTypeFace open(FreeTypeLibrary library, byte[] content) throws IOException {
        if (content.length == 0) {
            throw new IOException("it is empty. Use a TrueType (.ttf) file.");
        }
        // FreeType reads from this memory for as long as the face is open.
        ByteBuffer file = memAlloc(content.length).put(0, content);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            int error = FT_New_Memory_Face(library.handle(), file, 0, result);
            if (error != FT_Err_Ok) {
                memFree(file);
                throw new IOException("it is damaged or in another format (FreeType error " + error
                        + "). Use a TrueType (.ttf) file.");
            }
            FT_Face face = FT_Face.create(result.get(0));
            if (!FT_IS_SCALABLE(face) || face.ascender() < 0) {
                FT_Done_Face(face);
                memFree(file);
                throw new IOException(
                        "it has no outlines, or its measures are damaged. Use a whole, scalable TrueType (.ttf) file.");
            }
            return new FreeTypeFace(library, file, face);
        }
    }

    boolean has(int codePoint) {
        return glyphOf(codePoint) != 0;
    }

    @Override
    public float ascent() {
        return ascent;
    }

    @Override
    public float descent() {
        return descent;
    }

    @Override
    public float lineGap() {
        return lineGap;
    }

    @Override
    public float advance(int codePoint) {
        int error = FT_Get_Advance(face, glyphOf(codePoint), FT_LOAD_NO_SCALE, advance);
        return error == FT_Err_Ok ? advance.get(0) / unitsPerEm : 0;
    }

    @Override
    public float kerning(int left, int right) {
        int error = FT_Get_Kerning(face, glyphOf(left), glyphOf(right), FT_KERNING_UNSCALED, kerning);
        return error == FT_Err_Ok ? kerning.x() / unitsPerEm : 0;
    }

    @Override
    public Coverage rasterize(int codePoint, float size, float outline, float shift) {
        int glyph = glyphOf(codePoint);
        int hinting = size <= LARGEST_HINTED_SIZE ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
        boolean loaded =
                FT_Set_Char_Size(face, 0, FreeTypeLibrary.fixed(size), POINTS_PER_INCH, POINTS_PER_INCH) == FT_Err_Ok
                        && FT_Load_Glyph(face, glyph, FT_LOAD_NO_BITMAP | hinting) == FT_Err_Ok;
        FT_GlyphSlot slot = face.glyph();
        if (!loaded || slot == null) {
            return Coverage.EMPTY;
        }
        long span = Math.max(slot.metrics().width(), slot.metrics().height());
        return span <= FreeTypeLibrary.fixed(MAX_GLYPH_EMS * size)
                ? library.render(slot, outline, shift)
                : Coverage.EMPTY;
    }

    @Override
    public void close() {
        closed = true;
        FT_Done_Face(face);
        memFree(file);
    }

    private int glyphOf(int codePoint) {
        // Every use of the native face starts here, and after close it would crash the JVM.
        if (closed) {
            throw new IllegalStateException("A font is used after its game has ended. Get it from the running game.");
        }
        return FT_Get_Char_Index(face, codePoint);
    }
}
