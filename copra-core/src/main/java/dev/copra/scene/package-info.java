/**
 * The scene tree and the Director that runs it.
 *
 * <p>Unless a method says otherwise, lengths are design units with y up, angles are degrees clockwise, and times are
 * seconds. A point is in one of four spaces:
 *
 * <ul>
 *   <li>A <em>node's own space</em> starts at the bottom-left corner of its content. A position is in the parent's.
 *   <li>The <em>world</em> is where all the nodes above a node put it. Cameras do not change it.
 *   <li>The <em>screen</em> is the world as the cameras show it, still in design units. With no camera they are the same.
 *   <li><em>Pixels</em> are those of the window or the canvas: see {@link dev.copra.scene.View}.
 * </ul>
 *
 * <p>A number that is out of range, NaN or infinite throws {@link IllegalArgumentException}. A change from any thread
 * but the game's throws {@link IllegalStateException}.
 */
@NullMarked
package dev.copra.scene;

import org.jspecify.annotations.NullMarked;
