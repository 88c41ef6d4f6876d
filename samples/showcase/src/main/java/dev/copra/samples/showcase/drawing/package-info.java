/** Pages about shapes, meshes and clipping. */
@NullMarked
package dev.copra.samples.showcase.drawing;

import org.jspecify.annotations.NullMarked;
