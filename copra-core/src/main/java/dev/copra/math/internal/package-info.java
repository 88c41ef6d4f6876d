/** Numeric helpers that the engine's own packages share. */
@NullMarked
package dev.copra.math.internal;

import org.jspecify.annotations.NullMarked;
