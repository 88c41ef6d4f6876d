/** The one renderer, over the part of OpenGL that every platform has. Only Copra's own modules use this package. */
@NullMarked
package dev.copra.gl.internal;

import org.jspecify.annotations.NullMarked;
