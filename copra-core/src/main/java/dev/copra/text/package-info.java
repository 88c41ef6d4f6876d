/** Fonts, and the choices for setting text in them. */
@NullMarked
package dev.copra.text;

import org.jspecify.annotations.NullMarked;
