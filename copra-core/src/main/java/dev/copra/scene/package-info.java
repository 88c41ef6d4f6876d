/** The scene tree and the Director that runs it. */
@NullMarked
package dev.copra.scene;

import org.jspecify.annotations.NullMarked;
