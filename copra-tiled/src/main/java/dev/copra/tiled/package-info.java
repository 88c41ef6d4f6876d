/** Maps made in the Tiled editor. Start with {@link dev.copra.tiled.TileMap}. */
@NullMarked
package dev.copra.tiled;

import org.jspecify.annotations.NullMarked;
