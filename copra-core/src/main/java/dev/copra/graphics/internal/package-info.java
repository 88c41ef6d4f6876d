/** The retained picture that nodes write and the renderer reads. Nothing here knows what a node is. */
@NullMarked
package dev.copra.graphics.internal;

import org.jspecify.annotations.NullMarked;
