package dev.copra.desktop.internal.services;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Chooses and places one font's glyphs for a piece of text. Lengths are ems. */
final class HarfBuzzFont implements AutoCloseable {
    private static final List<String> NO_LIGATURES = List.of("-liga", "-clig", "-calt");

    private final long font;
    private final long buffer;
    private final float unitsPerEm;

    /** The file must stay in memory until this is closed. */
    HarfBuzzFont(ByteBuffer file, int index) {
        // LWJGL's FreeType has HarfBuzz linked into it, which saves shipping a second library.
        if (Configuration.HARFBUZZ_LIBRARY_NAME.get() == null) {
            Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
        }
        long blob = hb_blob_create(file, HB_MEMORY_MODE_READONLY, NULL, null);
        long face = hb_face_create(blob, index);
        unitsPerEm = hb_face_get_upem(face);
        font = hb_font_create(face);
        buffer = hb_buffer_create();
        hb_face_destroy(face);
        hb_blob_destroy(blob);
    }

    Run shape(String piece, boolean rightToLeft, boolean ligatures) {
        hb_buffer_clear_contents(buffer);
        hb_buffer_add_utf16(buffer, piece, 0, piece.length());
        hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        // Left unset, the language would be guessed from the machine's locale.
        hb_buffer_set_language(buffer, hb_language_from_string("und"));
        hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
        hb_buffer_guess_segment_properties(buffer);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            hb_feature_t.Buffer features = hb_feature_t.calloc(NO_LIGATURES.size(), stack);
            for (int i = 0; i < NO_LIGATURES.size(); i++) {
                hb_feature_from_string(NO_LIGATURES.get(i), features.get(i));
            }
            hb_shape(font, buffer, ligatures ? null : features);
        }
        hb_glyph_info_t.Buffer chosen = hb_buffer_get_glyph_infos(buffer);
        hb_glyph_position_t.Buffer places = hb_buffer_get_glyph_positions(buffer);
        List<Placed> glyphs = new ArrayList<>();
        int pen = 0;
        for (int i = 0; chosen != null && places != null && i < chosen.limit(); i++) {
            hb_glyph_position_t place = places.get(i);
            glyphs.add(new Placed(
                    chosen.get(i).codepoint(), (pen + place.x_offset()) / unitsPerEm, place.y_offset() / unitsPerEm));
            pen += place.x_advance();
        }
        return new Run(glyphs, pen / unitsPerEm);
    }

    @Override
    public void close() {
        hb_buffer_destroy(buffer);
        hb_font_destroy(font);
    }

    /** Glyphs from left to right. */
    record Run(List<Placed> glyphs, float advance) {}

    record Placed(int glyph, float x, float y) {}
}
