/** What a game gives a platform's launcher. */
@NullMarked
package dev.copra.app;

import org.jspecify.annotations.NullMarked;
