/** Follows sounds on the frames' clock and shares out the voices, the same way on every platform. */
@NullMarked
package dev.copra.audio.internal;

import org.jspecify.annotations.NullMarked;
