/** Unicode's rules for graphemes, words, lines and direction. They are the engine's own, so every platform agrees. */
@NullMarked
package dev.copra.text.internal.unicode;

import org.jspecify.annotations.NullMarked;
