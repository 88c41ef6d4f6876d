/** The state of the gamepads and of the named actions. */
@NullMarked
package dev.copra.input.internal;

import org.jspecify.annotations.NullMarked;
