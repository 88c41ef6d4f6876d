package dev.copra.scene;

/** A change in the game's circumstances. Hear them with {@code node.on(AppEvent.class, event -> ...)}. */
public enum AppEvent {
    /** Input now goes elsewhere. Touches have been cancelled and keys released, but the game runs on. */
    FOCUS_LOST,
    FOCUS_GAINED,
    /** The game has been minimised or hidden, and no frame runs until it is back. */
    ENTERED_BACKGROUND,
    ENTERING_FOREGROUND,
    /** The graphics context was lost and replaced. The engine's own resources rebuild themselves. */
    CONTEXT_RECREATED
}
