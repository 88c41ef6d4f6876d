package dev.copra.ui;

/** Where a child goes in a space that is larger than it needs. */
public enum Align {
    /** At the left, or at the top. */
    START,
    CENTER,
    /** At the right, or at the bottom. */
    END,
    /** Stretched over all of it. A plain node, or a widget whose size is fixed, is centred instead. */
    FILL;

    /** Returns how much of the spare room comes before the child, counting from the left or the top. */
    float lead(float spare) {
        return switch (this) {
            case START -> 0;
            case CENTER, FILL -> spare / 2;
            case END -> spare;
        };
    }
}
