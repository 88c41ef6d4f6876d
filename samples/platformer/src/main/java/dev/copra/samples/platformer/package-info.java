/** Coconut Trail, a platform game made from Tiled maps. {@link dev.copra.samples.platformer.Platformer} starts it. */
@NullMarked
package dev.copra.samples.platformer;

import org.jspecify.annotations.NullMarked;
