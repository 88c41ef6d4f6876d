/** Watch mode: brings each edit of a project into the game that is running. */
@NullMarked
package dev.copra.dev.internal.watch;

import org.jspecify.annotations.NullMarked;
