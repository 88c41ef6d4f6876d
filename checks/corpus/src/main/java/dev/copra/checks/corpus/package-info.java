/** The way to a folder of real games' assets, which is not part of the project. */
@NullMarked
package dev.copra.checks.corpus;

import org.jspecify.annotations.NullMarked;
