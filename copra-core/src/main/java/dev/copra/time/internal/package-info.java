/** The machinery of time: the clock, the inbox and ordered lists of tasks. Nothing here knows what a node is. */
@NullMarked
package dev.copra.time.internal;

import org.jspecify.annotations.NullMarked;
