/** Values that outlast a run of the game. */
@NullMarked
package dev.copra.saves;

import org.jspecify.annotations.NullMarked;
