package dev.copra.input;

/**
 * A reading of the accelerometer, which a game switches on through {@code director.device()}. The unit is the Earth's
 * gravity. The axes follow the screen however it is turned: x to the right, y up, z towards the player. At rest a
 * reading points at the ground, so it is the way that a ball on the screen would roll: (0, 0, -1) flat on a table, and
 * (0, -1, 0) held upright.
 */
public record Acceleration(float x, float y, float z) {}
