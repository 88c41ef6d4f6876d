/** The harness: runs the contenders, measures them and reports. */
@NullMarked
package dev.copra.bench;

import org.jspecify.annotations.NullMarked;
