/** Pages about shaders and effects. */
@NullMarked
package dev.copra.samples.showcase.effects;

import org.jspecify.annotations.NullMarked;
