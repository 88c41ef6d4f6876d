/** Components that make sense of fingers: double taps, long presses, swipes, pinches, and drag and drop. */
@NullMarked
package dev.copra.gestures;

import org.jspecify.annotations.NullMarked;
