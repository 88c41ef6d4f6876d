/** Ready-made ways to go from one scene to the next. */
@NullMarked
package dev.copra.transitions;

import org.jspecify.annotations.NullMarked;
