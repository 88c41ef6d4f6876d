/**
 * Sunset Flyer, a one-tap game. Start reading at {@link dev.copra.samples.flyer.Flyer}, then TitleScene and PlayScene.
 * The rules are in Flight and Course, which know nothing of the screen.
 */
@NullMarked
package dev.copra.samples.flyer;

import org.jspecify.annotations.NullMarked;
