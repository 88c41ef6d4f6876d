/** Turns pictures into a sprite sheet. */
@NullMarked
package dev.copra.tools.pack;

import org.jspecify.annotations.NullMarked;
