package dev.copra.scene;

import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.scene.internal.OpenSession;

/** One stretch of taking text, begun by {@link TextEntry#start}. Once it has stopped, its methods change nothing. */
public sealed interface TextSession permits OpenSession {
    TextKind getKind();

    TextValue getValue();

    /** Tells the system of a change that the game has made, so that its suggestions fit. It ends a composition. */
    void setValue(TextValue value);

    /**
     * Says where the text and its caret are, so that an input method can put its candidates beside them. Both are in
     * the space of {@link Node#convertToScreenSpace}.
     */
    void setPlace(Rect field, Rect caret);

    /** Brings back a soft keyboard that the player has put away. On iOS it must be called as a touch ends. */
    void showKeyboard();

    boolean isActive();

    /** Puts the soft keyboard and the input method away, and gives the keys back to the game. */
    void stop();
}
