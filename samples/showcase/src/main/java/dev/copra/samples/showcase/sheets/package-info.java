/** Pages about sprite sheets and animations. */
@NullMarked
package dev.copra.samples.showcase.sheets;

import org.jspecify.annotations.NullMarked;
