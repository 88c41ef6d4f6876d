/** Pages about widgets and layout. */
@NullMarked
package dev.copra.samples.showcase.ui;

import org.jspecify.annotations.NullMarked;
