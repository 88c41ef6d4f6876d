/** Follows a project's files, and turns its source into classes that can be run. It knows nothing of a running game. */
@NullMarked
package dev.copra.dev.internal.source;

import org.jspecify.annotations.NullMarked;
