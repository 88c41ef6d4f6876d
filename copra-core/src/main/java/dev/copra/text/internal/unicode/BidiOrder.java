package dev.copra.text.internal.unicode;

import dev.copra.math.internal.IntList;

/** Puts the characters of a line in the order in which they are seen, by rule L2 of UAX #9. */
public final class BidiOrder {
    private BidiOrder() {}

    /** Fills {@code order} with the indices of {@code levels}, from left to right. */
    public static void arrange(IntList levels, IntList order) {
        int highest = 0;
        order.truncate(0);
        for (int i = 0; i < levels.size(); i++) {
            order.add(i);
            highest = Math.max(highest, levels.get(i));
        }
        for (int level = highest; level > 0; level--) {
            int from = 0;
            for (int i = 0; i <= order.size(); i++) {
                if (i == order.size() || levels.get(order.get(i)) < level) {
                    reverse(order, from, i - 1);
                    from = i + 1;
                }
            }
        }
    }

    private static void reverse(IntList order, int first, int last) {
        for (int left = first, right = last; left < right; left++, right--) {
            int moved = order.get(left);
            order.set(left, order.get(right));
            order.set(right, moved);
        }
    }
}
