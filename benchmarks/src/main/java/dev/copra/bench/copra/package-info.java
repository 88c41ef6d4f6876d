/** The scenarios on Copra. Only the classes that host them go beyond its public API. */
@NullMarked
package dev.copra.bench.copra;

import org.jspecify.annotations.NullMarked;
