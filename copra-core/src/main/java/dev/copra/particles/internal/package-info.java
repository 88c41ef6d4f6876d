/** How particles are read, moved and written into the display list. */
@NullMarked
package dev.copra.particles.internal;

import org.jspecify.annotations.NullMarked;
