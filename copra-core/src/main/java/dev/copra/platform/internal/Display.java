package dev.copra.platform.internal;

import dev.copra.input.CursorShape;

/** The surface that a game is shown on, as far as the engine steers it. */
public interface Display {
    /** Asks for frames no closer than {@code seconds} apart; 0 means one frame for each refresh of the screen. */
    void setFrameInterval(double seconds);

    /** Changes the mouse cursor, which is the arrow at first. The engine calls these two only for a change. */
    default void setCursor(CursorShape shape) {}

    default void setCursor(CursorPicture picture) {}

    /** Asks for the whole screen, or to give it back. What comes of it is posted as {@link PlatformEvent.FullScreen}. */
    default void setFullScreen(boolean wanted) {}
}
