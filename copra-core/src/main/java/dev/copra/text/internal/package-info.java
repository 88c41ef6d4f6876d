/** Lays text out, and keeps pictures of its glyphs in shared textures. */
@NullMarked
package dev.copra.text.internal;

import org.jspecify.annotations.NullMarked;
