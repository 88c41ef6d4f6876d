/** Pages about tile maps. */
@NullMarked
package dev.copra.samples.showcase.maps;

import org.jspecify.annotations.NullMarked;
