package dev.copra.input;

/** Something that the player can press, and so that an {@link InputAction} can be bound to. */
public sealed interface InputControl permits Key, MouseButton, GamepadButton {
    /** Returns the name of the constant. For one to show the player, see {@link InputMap#nameOf}. */
    String name();
}
