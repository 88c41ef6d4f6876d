/** Shows what a running game is made of and what it costs, from a second engine that is drawn over it. */
@NullMarked
package dev.copra.inspector.internal;

import org.jspecify.annotations.NullMarked;
