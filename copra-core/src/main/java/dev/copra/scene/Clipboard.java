package dev.copra.scene;

import dev.copra.input.TextPasted;
import dev.copra.scene.internal.TextDriver;

/** The system's clipboard, for plain text. A browser grants it only just after a tap, a click or a key. */
public sealed interface Clipboard permits TextDriver {
    void copy(String text);

    /**
     * Asks for the clipboard's text, which comes with a later frame's input: as an edit if a {@link TextSession} is
     * under way, and otherwise as {@link TextPasted}. Nothing comes if there is none, or if the player refuses.
     */
    void requestPaste();
}
