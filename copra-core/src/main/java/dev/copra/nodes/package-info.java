/** Ready-made nodes, built on the scene package's public API alone. */
@NullMarked
package dev.copra.nodes;

import org.jspecify.annotations.NullMarked;
