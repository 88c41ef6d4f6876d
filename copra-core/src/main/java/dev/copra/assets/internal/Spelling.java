package dev.copra.assets.internal;

import org.jspecify.annotations.Nullable;

/** Finds what a mistyped name may have meant. */
public final class Spelling {
    /** Longer names are compared by their ends, which keeps the search short whatever a file holds. */
    private static final int LONGEST = 100;

    private Spelling() {}

    /** Returns the first of the names that take the fewest edits to reach, ignoring case, or null if none is close. */
    public static @Nullable String nearest(String wanted, Iterable<String> known) {
        String nearest = null;
        // Room for a forgotten extension, however short the name.
        int fewest = Math.max(".png".length(), Math.min(wanted.length(), LONGEST) / 2) + 1;
        for (String name : known) {
            int edits = edits(end(wanted), end(name));
            if (edits < fewest && edits < Math.max(wanted.length(), name.length())) {
                fewest = edits;
                nearest = name;
            }
        }
        return nearest;
    }

    private static String end(String name) {
        return name.substring(Math.max(0, name.length() - LONGEST));
    }

    private static int edits(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                boolean same = Character.toLowerCase(from.charAt(i)) == Character.toLowerCase(to.charAt(j - 1));
                int replaced = diagonal + (same ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
