/** Runs behaviour vectors, recorded from Cocos2d-x, through the engine's public API. */
@NullMarked
package dev.copra.conformance;

import org.jspecify.annotations.NullMarked;
