/** Pages about actions and eases. */
@NullMarked
package dev.copra.samples.showcase.actions;

import org.jspecify.annotations.NullMarked;
