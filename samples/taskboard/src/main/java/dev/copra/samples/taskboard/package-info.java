/** Taskboard: its screens, and how it is saved. */
@NullMarked
package dev.copra.samples.taskboard;

import org.jspecify.annotations.NullMarked;
