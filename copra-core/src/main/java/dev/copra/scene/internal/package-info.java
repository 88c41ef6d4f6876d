/** The seams through which actions and the main loop reach the scene package. */
@NullMarked
package dev.copra.scene.internal;

import org.jspecify.annotations.NullMarked;
