package dev.copra.scene;

import dev.copra.input.TextClient;
import dev.copra.input.TextKind;
import dev.copra.input.TextTyped;
import dev.copra.input.TextValue;
import dev.copra.scene.internal.TextDriver;
import org.jspecify.annotations.Nullable;

/** Text from the system's input method and soft keyboard. The text widgets of copra-ui are built on it. */
public sealed interface TextEntry permits TextDriver {
    /**
     * Starts taking text, in place of any session under way, and raises the soft keyboard where there is one. iOS
     * raises it only for a call made as a touch ends.
     *
     * <p>Until the session stops, the game hears no {@link TextTyped}, and of the keys only modifiers, Tab, Escape,
     * Back, Menu, the function keys and the commands that the client declines.
     */
    TextSession start(TextKind kind, TextValue value, TextClient client);

    /** Returns the session under way, or null. Whatever records or logs input should leave out a password's. */
    @Nullable
    TextSession getSession();

    /** Returns how much of the visible area a soft keyboard covers, in design units from the bottom. */
    float getKeyboardHeight();
}
