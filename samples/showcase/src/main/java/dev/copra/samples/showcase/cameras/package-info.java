/** Pages about cameras. */
@NullMarked
package dev.copra.samples.showcase.cameras;

import org.jspecify.annotations.NullMarked;
