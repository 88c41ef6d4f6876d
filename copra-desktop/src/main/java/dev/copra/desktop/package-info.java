/** Starts a game on Linux, Windows and macOS. */
@NullMarked
package dev.copra.desktop;

import org.jspecify.annotations.NullMarked;
