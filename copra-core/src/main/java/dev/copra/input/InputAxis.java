package dev.copra.input;

/** Two opposite actions as one number, such as left and right. */
public record InputAxis(InputAction negative, InputAction positive) {
    /** Returns a number from -1 to 1. With both held it is 0. */
    public float value() {
        return positive.value() - negative.value();
    }
}
