/** Counting Picnic, a game for small children. {@link dev.copra.samples.counting.Counting} starts it. */
@NullMarked
package dev.copra.samples.counting;

import org.jspecify.annotations.NullMarked;
