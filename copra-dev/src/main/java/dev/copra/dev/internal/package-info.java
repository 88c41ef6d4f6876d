/** The tools of a development build on the desktop. */
@NullMarked
package dev.copra.dev.internal;

import org.jspecify.annotations.NullMarked;
