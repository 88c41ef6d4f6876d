/** Widgets that lay themselves out, take their look from a theme, and work by finger, mouse, keyboard and gamepad. */
@NullMarked
package dev.copra.ui;

import org.jspecify.annotations.NullMarked;
