/** Sound effects. */
@NullMarked
package dev.copra.audio;

import org.jspecify.annotations.NullMarked;
