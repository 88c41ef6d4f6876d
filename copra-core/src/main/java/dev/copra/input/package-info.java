/**
 * What the player does: touches, keys, the mouse and gamepads, and the named actions that they are bound to. Positions
 * are world coordinates in design units, y up.
 */
@NullMarked
package dev.copra.input;

import org.jspecify.annotations.NullMarked;
