/** Sound effects and music. */
@NullMarked
package dev.copra.audio;

import org.jspecify.annotations.NullMarked;
