/** Long runs, and the gauges that must stay flat through them. */
@NullMarked
package dev.copra.checks.soak;

import org.jspecify.annotations.NullMarked;
