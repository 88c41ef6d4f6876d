/** The scenarios' data and game logic, the same for every engine. */
@NullMarked
package dev.copra.bench.data;

import org.jspecify.annotations.NullMarked;
