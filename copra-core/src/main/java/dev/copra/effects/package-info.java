/** Ready-made effects on a node and all within it. Add one with {@code node.addComponent}. */
@NullMarked
package dev.copra.effects;

import org.jspecify.annotations.NullMarked;
