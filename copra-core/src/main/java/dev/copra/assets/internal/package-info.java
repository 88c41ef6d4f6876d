/** Finds assets through the platform and words the failures. */
@NullMarked
package dev.copra.assets.internal;

import org.jspecify.annotations.NullMarked;
