/** Packages a game for Windows, Linux and macOS. */
@NullMarked
package dev.copra.cli.desktop;

import org.jspecify.annotations.NullMarked;
