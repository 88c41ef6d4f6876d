package dev.copra.testkit;

/**
 * A finger on the screen, for {@link TestGame#touch}.
 *
 * @param id any number that tells it from the other fingers down
 * @param pixelX pixels from the left
 * @param pixelY pixels from the top
 */
public record Finger(long id, float pixelX, float pixelY) {}
