package dev.copra.input;

/** A map's bindings have changed, or {@linkplain InputMap#nameOf what they are called} has. */
public record BindingsChanged(InputMap inputs) {}
