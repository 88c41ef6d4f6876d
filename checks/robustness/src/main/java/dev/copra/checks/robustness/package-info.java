/** Feeds every parser input that is damaged, hostile or large. */
@NullMarked
package dev.copra.checks.robustness;

import org.jspecify.annotations.NullMarked;
