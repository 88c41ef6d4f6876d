/** What the player does: touches, keys and the mouse. Positions are world coordinates in design units, y up. */
@NullMarked
package dev.copra.input;

import org.jspecify.annotations.NullMarked;
