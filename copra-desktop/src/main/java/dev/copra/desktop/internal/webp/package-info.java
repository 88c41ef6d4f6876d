/** Decodes still WebP to the same pixels as libwebp, which Android and browsers use. */
@NullMarked
package dev.copra.desktop.internal.webp;

import org.jspecify.annotations.NullMarked;
