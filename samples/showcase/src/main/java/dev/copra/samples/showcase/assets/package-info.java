/** Pages about loading assets. */
@NullMarked
package dev.copra.samples.showcase.assets;

import org.jspecify.annotations.NullMarked;
