/** What the asset commands know of each kind of asset. */
@NullMarked
package dev.copra.tools.kinds;

import org.jspecify.annotations.NullMarked;
