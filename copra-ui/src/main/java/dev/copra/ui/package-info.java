/**
 * Widgets that lay themselves out, take their look from a theme, and work by finger, mouse, keyboard and gamepad.
 *
 * <p>Lengths are design units. An {@link IllegalArgumentException} refuses a size that is negative or not finite.
 * Listeners hear what the player does, and last as long as their widget.
 */
@NullMarked
package dev.copra.ui;

import org.jspecify.annotations.NullMarked;
