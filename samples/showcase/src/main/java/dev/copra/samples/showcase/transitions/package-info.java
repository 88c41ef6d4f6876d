/** Pages about transitions between scenes. */
@NullMarked
package dev.copra.samples.showcase.transitions;

import org.jspecify.annotations.NullMarked;
