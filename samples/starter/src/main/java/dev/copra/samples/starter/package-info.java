/**
 * The game that {@code copra new} copies, with its assets and tests, into each new project. It changes the package, the
 * title and the id, and leaves this file behind.
 */
@NullMarked
package dev.copra.samples.starter;

import org.jspecify.annotations.NullMarked;
