/** Makes the pictures and sounds of the samples. The results are committed, so games never run this. */
@NullMarked
package dev.copra.samples.art;

import org.jspecify.annotations.NullMarked;
