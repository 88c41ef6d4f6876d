package dev.copra.platform;

/** The surface that a game is shown on, as far as the engine steers it. */
public interface Display {
    /** Asks for frames no closer than {@code seconds} apart; 0 means one frame for each refresh of the screen. */
    void setFrameInterval(double seconds);
}
