/** Pages about nodes, scenes and time. */
@NullMarked
package dev.copra.samples.showcase.basics;

import org.jspecify.annotations.NullMarked;
