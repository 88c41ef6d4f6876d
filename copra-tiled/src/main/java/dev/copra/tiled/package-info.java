/**
 * Maps made in the Tiled editor. Start with {@link dev.copra.tiled.TileMap}.
 *
 * <p>Points have y up, and a unit is one of Tiled's pixels. Cells are numbered as Tiled shows them, with rows counting
 * down.
 */
@NullMarked
package dev.copra.tiled;

import org.jspecify.annotations.NullMarked;
