/** The game that the packaging checks build. */
@NullMarked
package dev.copra.checks.packaging;

import org.jspecify.annotations.NullMarked;
