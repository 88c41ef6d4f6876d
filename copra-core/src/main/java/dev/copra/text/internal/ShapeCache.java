package dev.copra.text.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Shapes by their text, found without making a string. It starts afresh when full, since the words of a language are
 * endless; a shape that a label still uses stays good.
 */
final class ShapeCache {
    private static final int MAX_SLOTS = 1 << 14;

    private @Nullable Entry[] slots = new Entry[16];
    private int count;

    @Nullable
    Shape get(StringBuilder piece, boolean rightToLeft) {
        Entry entry = slots[slotOf(piece, rightToLeft)];
        return entry == null ? null : entry.shape();
    }

    /** Adds a shape that is not here yet. */
    void put(String piece, boolean rightToLeft, Shape shape) {
        if (count == MAX_SLOTS / 2) {
            Arrays.fill(slots, null);
            count = 0;
        } else if (count == slots.length / 2) {
            @Nullable Entry[] old = slots;
            slots = new Entry[2 * old.length];
            for (Entry entry : old) {
                if (entry != null) {
                    slots[slotOf(entry.piece(), entry.rightToLeft())] = entry;
                }
            }
        }
        slots[slotOf(piece, rightToLeft)] = new Entry(piece, rightToLeft, shape);
        count++;
    }

    private int slotOf(CharSequence piece, boolean rightToLeft) {
        int hash = 0;
        for (int i = 0; i < piece.length(); i++) {
            hash = (hash + piece.charAt(i)) * 0x9E3779B9;
        }
        int mask = slots.length - 1;
        int slot = hash >>> Integer.numberOfLeadingZeros(mask);
        for (Entry entry = slots[slot]; entry != null && !entry.matches(piece, rightToLeft); entry = slots[slot]) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private record Entry(String piece, boolean rightToLeft, Shape shape) {
        boolean matches(CharSequence other, boolean otherDirection) {
            return rightToLeft == otherDirection && piece.contentEquals(other);
        }
    }
}
