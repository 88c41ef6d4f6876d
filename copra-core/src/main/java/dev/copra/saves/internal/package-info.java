/** The save format, and when it is written. */
@NullMarked
package dev.copra.saves.internal;

import org.jspecify.annotations.NullMarked;
