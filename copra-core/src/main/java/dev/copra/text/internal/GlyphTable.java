package dev.copra.text.internal;

import org.jspecify.annotations.Nullable;

/** Glyphs by key, in an open hash table because a map would box the key on every look-up. */
final class GlyphTable {
    private @Nullable Glyph[] slots = new Glyph[256];
    private int count;

    @Nullable
    Glyph find(long key) {
        return slots[slotOf(key)];
    }

    /** Adds a glyph whose key is not in the table. */
    void add(Glyph glyph) {
        if (count * 2 >= slots.length) {
            rebuild(slots.length * 2, null);
        }
        slots[slotOf(glyph.key)] = glyph;
        count++;
    }

    void removeAllOn(AtlasPage page) {
        rebuild(slots.length, page);
    }

    private int slotOf(long key) {
        int mask = slots.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        for (Glyph glyph = slots[slot]; glyph != null && glyph.key != key; glyph = slots[slot]) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void rebuild(int capacity, @Nullable AtlasPage dropped) {
        @Nullable Glyph[] old = slots;
        slots = new Glyph[capacity];
        count = 0;
        for (Glyph glyph : old) {
            if (glyph != null && glyph.page != dropped) {
                add(glyph);
            }
        }
    }
}
