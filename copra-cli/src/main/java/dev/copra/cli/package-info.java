/** The {@code copra} command. */
@NullMarked
package dev.copra.cli;

import org.jspecify.annotations.NullMarked;
