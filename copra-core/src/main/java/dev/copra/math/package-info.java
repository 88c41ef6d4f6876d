/** Small immutable values: points, sizes, rectangles, transforms, colours and curves. */
@NullMarked
package dev.copra.math;

import org.jspecify.annotations.NullMarked;
