package dev.copra.input;

import dev.copra.input.internal.ActionMap;
import dev.copra.time.Handle;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The named actions of one player, or of one part of a game, and what they are bound to. Bindings that differ from the
 * defaults are kept in the saves, and come back when the action is defined in a later run.
 */
public sealed interface InputMap permits ActionMap {
    /**
     * Defines an action, and returns it. Doing so again with the same defaults returns the same action, so a scene's
     * constructor may call this.
     *
     * @param name letters, digits, and any of {@code . _ -}; saved bindings go by it
     * @throws IllegalArgumentException if the name is not of that form, or is taken with other defaults
     */
    InputAction define(String name, InputControl... defaults);

    /**
     * Defines {@code name.left}, {@code .right}, {@code .down} and {@code .up}, bound to the arrow keys, WASD, the
     * direction pad and the left stick.
     */
    InputVector defineDirections(String name);

    /**
     * Returns an action that has been defined.
     *
     * @throws java.util.NoSuchElementException if it has not; the message lists those that have
     */
    InputAction action(String name);

    /** Returns the actions in the order defined. */
    List<InputAction> actions();

    /** Hears only this player's gamepad, or with null, as at first, every pad. Keys are heard either way. */
    void setGamepad(@Nullable Gamepad gamepad);

    /** Switches the actions off, which releases them, or on, where what is down already is held without a press. */
    void setEnabled(boolean enabled);

    boolean isEnabled();

    /**
     * Waits for the player to press a control that is {@code wanted}, and hands it to the callback. No listener or action
     * hears that press. A later call, on any map, cancels this one.
     */
    Handle captureNext(Predicate<InputControl> wanted, Consumer<InputControl> callback);

    /** Returns the other actions of this map that a control is bound to. */
    List<InputAction> conflicts(InputAction action, InputControl control);

    /** Puts every action back to its defaults, those not defined in this run included, and saves that. */
    void resetBindings();

    /**
     * Returns a short English name for a control, such as "Left Shift". A gamepad's button is called what the player's
     * pad has on it, and a key likewise where the platform tells the layout.
     */
    String nameOf(InputControl control);

    /** Returns the bindings that differ from the defaults, as text that every later release can import. */
    String exportBindings();

    /**
     * Replaces all bindings with exported ones, and saves them. Controls that this release does not know are skipped.
     *
     * @throws IllegalArgumentException if the text is not such an export; nothing has changed then
     */
    void importBindings(String text);
}
