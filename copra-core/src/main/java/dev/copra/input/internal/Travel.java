package dev.copra.input.internal;

/** When something that moves smoothly counts as a button. */
final class Travel {
    private static final float DOWN_FROM = 0.5f;

    /** Lower, so that a stick which trembles at the threshold does not press again and again. */
    private static final float UP_BELOW = 0.4f;

    private Travel() {}

    static boolean isDown(float value, boolean wasDown) {
        return value >= (wasDown ? UP_BELOW : DOWN_FROM);
    }
}
