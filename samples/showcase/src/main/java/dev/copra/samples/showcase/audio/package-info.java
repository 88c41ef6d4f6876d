/** Pages about sound and music. */
@NullMarked
package dev.copra.samples.showcase.audio;

import org.jspecify.annotations.NullMarked;
