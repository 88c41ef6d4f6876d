/** Pages about particles. */
@NullMarked
package dev.copra.samples.showcase.particles;

import org.jspecify.annotations.NullMarked;
