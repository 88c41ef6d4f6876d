/** Pages about physics. */
@NullMarked
package dev.copra.samples.showcase.physics;

import org.jspecify.annotations.NullMarked;
