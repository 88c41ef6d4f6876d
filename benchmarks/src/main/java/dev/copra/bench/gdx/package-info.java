/** The scenarios on libGDX. */
@NullMarked
package dev.copra.bench.gdx;

import org.jspecify.annotations.NullMarked;
