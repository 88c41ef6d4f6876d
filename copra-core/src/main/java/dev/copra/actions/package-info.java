/**
 * Changes over time that any node can run. Start at {@link dev.copra.actions.Actions}.
 *
 * <p>Inside, an action is a tree of immutable {@code Description}s, which is played in one of two ways. The common
 * shapes compile to a {@code Program} of numbers for a {@code FlatRun}. Any other shape gets a matching tree of {@code
 * Playback}s under a {@code TreeRun}.
 */
@NullMarked
package dev.copra.actions;

import org.jspecify.annotations.NullMarked;
