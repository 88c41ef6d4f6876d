/** Compares a program with what Android 8 provides, for games as they are built and for the engine's own tests. */
@NullMarked
package dev.copra.android.check;

import org.jspecify.annotations.NullMarked;
