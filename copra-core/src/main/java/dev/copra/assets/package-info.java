/** The files that ship with a game. */
@NullMarked
package dev.copra.assets;

import org.jspecify.annotations.NullMarked;
