/** Records all that reaches a game from outside, and plays it into another start of the game. */
@NullMarked
package dev.copra.replay.internal;

import org.jspecify.annotations.NullMarked;
