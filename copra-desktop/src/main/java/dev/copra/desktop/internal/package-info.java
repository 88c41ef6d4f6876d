/** The window, the loop and the launcher. Only the test kit uses this package from outside. */
@NullMarked
package dev.copra.desktop.internal;

import org.jspecify.annotations.NullMarked;
