/** Drives a game from outside, as a player does: its own process, a real window, and input through the X server. */
@NullMarked
package dev.copra.checks.window;

import org.jspecify.annotations.NullMarked;
