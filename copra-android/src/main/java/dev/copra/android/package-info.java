/** Runs a game on Android. A launcher extends {@link dev.copra.android.CopraActivity}. */
@NullMarked
package dev.copra.android;

import org.jspecify.annotations.NullMarked;
