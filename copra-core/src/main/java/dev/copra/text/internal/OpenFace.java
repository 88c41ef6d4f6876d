package dev.copra.text.internal;

import dev.copra.platform.internal.FontEngine.Face;
import dev.copra.platform.internal.FontEngine.LineMetrics;
import java.util.Arrays;

/** A platform's face, with its kerning kept at hand because asking for it means a native call. */
final class OpenFace {
    private static final int SLOT_BITS = 12;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final int EMPTY = 0;

    final LineMetrics metrics;
    final boolean isDefault;

    private final String name;
    private final Face face;
    private final int[] pairs = new int[SLOTS];
    private final float[] kernings = new float[SLOTS];
    private int pairCount;
    private boolean released;

    OpenFace(String name, Face face, boolean isDefault) {
        this.name = name;
        this.face = face;
        this.isDefault = isDefault;
        metrics = face.metrics();
    }

    Face get() {
        if (released) {
            throw new IllegalStateException("The font \"" + name
                    + "\" is used after it was released. Load it again, or in a scope that lasts longer.");
        }
        return face;
    }

    void release() {
        released = true;
        face.close();
    }

    /** Takes two characters from U+0001 to U+FFFF. The table starts afresh when half full. */
    float kerning(int left, int right) {
        int pair = left << Character.SIZE | right;
        int slot = slotOf(pair);
        if (pairs[slot] == EMPTY) {
            if (pairCount++ == SLOTS / 2) {
                Arrays.fill(pairs, EMPTY);
                pairCount = 1;
                slot = slotOf(pair);
            }
            kernings[slot] = get().kerning(left, right);
            pairs[slot] = pair;
        }
        return kernings[slot];
    }

    private int slotOf(int pair) {
        int slot = (pair * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
        while (pairs[slot] != EMPTY && pairs[slot] != pair) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }
}
