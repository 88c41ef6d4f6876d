/** The game that the browser tests steer. */
@NullMarked
package dev.copra.checks.web.game;

import org.jspecify.annotations.NullMarked;
