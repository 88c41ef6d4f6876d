/** Checks, measures and cuts sound files, the same way on every platform. */
@NullMarked
package dev.copra.audio.internal.format;

import org.jspecify.annotations.NullMarked;
