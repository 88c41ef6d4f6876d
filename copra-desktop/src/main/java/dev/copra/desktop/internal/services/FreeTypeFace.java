package dev.copra.desktop.internal.services;

import static org.lwjgl.util.freetype.FreeType.*;

import dev.copra.desktop.internal.services.HarfBuzzFont.Placed;
import dev.copra.desktop.internal.services.HarfBuzzFont.Run;
import dev.copra.platform.internal.Coverage;
import dev.copra.platform.internal.FontFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Bitmap_Size;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;

/** One font of one file. A character that it lacks is its glyph 0, the placeholder. */
final class FreeTypeFace implements AutoCloseable {
    private static final int POINTS_PER_INCH = 72;
    // Light hinting moves edges only up and down, so small text is sharp and still has its unhinted widths. In
    // large text it stops holding letters to the baseline, and does more harm than good.
    private static final float LARGEST_HINTED_SIZE = 40;

    /** A lone character below this is its glyph as it stands, so a game in Latin letters need not start HarfBuzz. */
    private static final int FIRST_SHAPED = 0x300;

    final FontFile tables;

    private final FreeTypeLibrary library;
    private final ByteBuffer file;
    private final int index;
    private final FT_Face face;
    private final float unitsPerEm;
    private final CLongBuffer advance = BufferUtils.createCLongBuffer(1);
    private final FT_Vector kerning = FT_Vector.create();
    private @Nullable HarfBuzzFont shaper;
    private boolean kernsByOldTable;
    private boolean closed;

    private FreeTypeFace(FreeTypeLibrary library, ByteBuffer file, int index, FontFile tables, FT_Face face) {
        this.library = library;
        this.file = file;
        this.index = index;
        this.tables = tables;
        this.face = face;
        unitsPerEm = Short.toUnsignedInt(face.units_per_EM());
    }

    /** Takes a direct buffer, and keeps it for FreeType to read from. */
    static FreeTypeFace open(FreeTypeLibrary library, ByteBuffer file, int index) throws IOException {
        FontFile tables = FontFile.of(file, index);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            if (FT_New_Memory_Face(library.handle(), file, index, result) != FT_Err_Ok) {
                throw FontFile.damaged();
            }
            FT_Face face = FT_Face.create(result.get(0));
            if (!FT_IS_SCALABLE(face) && !(FT_HAS_COLOR(face) && FT_HAS_FIXED_SIZES(face))) {
                FT_Done_Face(face);
                throw new IOException(
                        "it has no outlines. Use a whole, scalable TrueType (.ttf) or OpenType (.otf) file.");
            }
            return new FreeTypeFace(library, file, index, tables, face);
        }
    }

    /** For a font whose "kern" table is known to agree with its newer one, as far as Latin letters go. */
    void kernByOldTable() {
        kernsByOldTable = true;
    }

    boolean has(int codePoint) {
        checkOpen();
        return FT_Get_Char_Index(face, codePoint) != 0;
    }

    float advance(String piece, boolean rightToLeft) {
        return shape(piece, rightToLeft).advance();
    }

    float kerning(int left, int right) {
        checkOpen();
        if (kernsByOldTable && left < FIRST_SHAPED && right < FIRST_SHAPED) {
            int error = FT_Get_Kerning(
                    face, FT_Get_Char_Index(face, left), FT_Get_Char_Index(face, right), FT_KERNING_UNSCALED, kerning);
            return error == FT_Err_Ok ? kerning.x() / unitsPerEm : 0;
        }
        String first = Character.toString(left);
        String second = Character.toString(right);
        // Characters are drawn one by one, so a ligature's width must not pass for kerning.
        return shaper().shape(first + second, false, false).advance() - advance(first, false) - advance(second, false);
    }

    Coverage rasterize(String piece, boolean rightToLeft, float size, float outline, float shift) {
        Run run = shape(piece, rightToLeft);
        List<Coverage> glyphs = new ArrayList<>();
        for (Placed placed : run.glyphs()) {
            boolean near =
                    Math.abs(placed.y()) < Coverage.MAX_EMS && Math.abs(placed.x()) < run.advance() + Coverage.MAX_EMS;
            float x = placed.x() * size + shift;
            int pixel = (int) Math.floor(x);
            Coverage glyph = near ? draw(placed.glyph(), size, outline, x - pixel) : Coverage.EMPTY;
            if (!glyph.isEmpty()) {
                glyphs.add(Coverages.moved(glyph, pixel, Math.round(placed.y() * size)));
            }
        }
        return Coverages.joined(glyphs);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            FT_Done_Face(face);
            if (shaper != null) {
                shaper.close();
            }
        }
    }

    private Run shape(String piece, boolean rightToLeft) {
        checkOpen();
        if (piece.length() > 1 || piece.charAt(0) >= FIRST_SHAPED || !FT_IS_SCALABLE(face)) {
            return shaper().shape(piece, rightToLeft, true);
        }
        int glyph = FT_Get_Char_Index(face, piece.charAt(0));
        int error = FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, advance);
        return new Run(List.of(new Placed(glyph, 0, 0)), error == FT_Err_Ok ? advance.get(0) / unitsPerEm : 0);
    }

    private HarfBuzzFont shaper() {
        if (shaper == null) {
            shaper = new HarfBuzzFont(file, index);
        }
        return shaper;
    }

    private Coverage draw(int glyph, float size, float outline, float shift) {
        if (FT_HAS_COLOR(face)) {
            Coverage colored = FT_HAS_FIXED_SIZES(face) ? drawStored(glyph, size) : drawLayers(glyph, size);
            if (!colored.isEmpty()) {
                return colored;
            }
        }
        int hinting = size <= LARGEST_HINTED_SIZE ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
        FT_GlyphSlot slot = loadOutline(glyph, size, hinting);
        return slot == null ? Coverage.EMPTY : library.render(slot, outline, shift);
    }

    /** Draws a glyph that is layers of coloured outlines, as Windows's emoji are. */
    private Coverage drawLayers(int glyph, float size) {
        FT_GlyphSlot slot = loadOutline(glyph, size, FT_LOAD_COLOR | FT_LOAD_NO_HINTING);
        return slot != null && FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) == FT_Err_Ok
                ? FreeTypeLibrary.colorsOf(slot)
                : Coverage.EMPTY;
    }

    /** Resizes a glyph that is a picture, as Apple's and Google's emoji are, from the nearest size above. */
    private Coverage drawStored(int glyph, float size) {
        FT_Bitmap_Size.Buffer sizes = face.available_sizes();
        int best = 0;
        float stored = 0;
        for (int i = 0; sizes != null && i < sizes.limit(); i++) {
            float other = sizes.get(i).y_ppem() / 64f;
            if (stored < size ? other > stored : other >= size && other < stored) {
                best = i;
                stored = other;
            }
        }
        boolean loaded = stored > 0
                && FT_Select_Size(face, best) == FT_Err_Ok
                && FT_Load_Glyph(face, glyph, FT_LOAD_COLOR) == FT_Err_Ok;
        FT_GlyphSlot slot = face.glyph();
        Coverage picture =
                loaded && slot != null && fits(slot, stored) ? FreeTypeLibrary.colorsOf(slot) : Coverage.EMPTY;
        return picture.isEmpty() ? picture : Coverages.scaled(picture, size / stored);
    }

    private @Nullable FT_GlyphSlot loadOutline(int glyph, float size, int flags) {
        boolean loaded = FT_IS_SCALABLE(face)
                && FT_Set_Char_Size(face, 0, FreeTypeLibrary.fixed(size), POINTS_PER_INCH, POINTS_PER_INCH) == FT_Err_Ok
                && FT_Load_Glyph(face, glyph, FT_LOAD_NO_BITMAP | flags) == FT_Err_Ok;
        FT_GlyphSlot slot = face.glyph();
        return loaded && slot != null && fits(slot, size) ? slot : null;
    }

    private static boolean fits(FT_GlyphSlot slot, float size) {
        return Math.max(slot.metrics().width(), slot.metrics().height())
                <= FreeTypeLibrary.fixed(Coverage.MAX_EMS * size);
    }

    /** Every use of the native face starts here, since after close it would crash the JVM. */
    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("A font is used after its game has ended. Get it from the running game.");
        }
    }
}
