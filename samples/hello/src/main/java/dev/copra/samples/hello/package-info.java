/** The smallest game. */
@NullMarked
package dev.copra.samples.hello;

import org.jspecify.annotations.NullMarked;
