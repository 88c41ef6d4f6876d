/** A game's text in the player's language. */
@NullMarked
package dev.copra.translations;

import org.jspecify.annotations.NullMarked;
