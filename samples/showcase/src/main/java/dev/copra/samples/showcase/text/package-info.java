/** Pages about fonts and labels. */
@NullMarked
package dev.copra.samples.showcase.text;

import org.jspecify.annotations.NullMarked;
