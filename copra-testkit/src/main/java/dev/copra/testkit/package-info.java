/** Plays a game inside a test: no window, a clock that moves only when told, and input and faults on demand. */
@NullMarked
package dev.copra.testkit;

import org.jspecify.annotations.NullMarked;
