/** Textures, the frames cut from them, and ways to draw them. Alpha is premultiplied throughout. */
@NullMarked
package dev.copra.graphics;

import org.jspecify.annotations.NullMarked;
