/** A Zstandard decoder after RFC 8878. The libraries that exist need native code or {@code Unsafe}. */
@NullMarked
package dev.copra.tiled.internal.zstd;

import org.jspecify.annotations.NullMarked;
