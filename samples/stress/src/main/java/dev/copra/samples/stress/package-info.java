/** Fruit Fountain: add sprites, up to a million, and watch what they cost. */
@NullMarked
package dev.copra.samples.stress;

import org.jspecify.annotations.NullMarked;
