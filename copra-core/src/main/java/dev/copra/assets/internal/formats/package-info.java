/** Reads text, XML, JSON and property lists. Nothing here is shared between files, so any thread may parse. */
@NullMarked
package dev.copra.assets.internal.formats;

import org.jspecify.annotations.NullMarked;
