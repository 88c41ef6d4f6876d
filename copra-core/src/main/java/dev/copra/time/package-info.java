/** Work that happens later or again: timers, signals and the handles that cancel them. */
@NullMarked
package dev.copra.time;

import org.jspecify.annotations.NullMarked;
