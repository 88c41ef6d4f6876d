package dev.copra.scene;

/** The game has filled the screen or ceased to, whether it asked for that or the player did. */
public record FullScreenChanged(boolean fullScreen) {}
