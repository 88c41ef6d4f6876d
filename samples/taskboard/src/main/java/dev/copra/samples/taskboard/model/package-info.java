/** The board and its rules, as immutable values that know nothing of the engine. */
@NullMarked
package dev.copra.samples.taskboard.model;

import org.jspecify.annotations.NullMarked;
