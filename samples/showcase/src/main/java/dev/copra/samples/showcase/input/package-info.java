/** Pages about touch, the mouse, keys and tilt. */
@NullMarked
package dev.copra.samples.showcase.input;

import org.jspecify.annotations.NullMarked;
