package dev.copra.graphics.internal;

import org.jspecify.annotations.Nullable;

/** Hears of each draw call as a renderer makes it. What it is shown is reused afterwards, so it copies what it needs. */
public interface DrawWatcher {
    DrawWatcher NOBODY = new DrawWatcher() {};

    /** The calls that follow go into a texture, or with null to the screen. */
    default void began(@Nullable ManagedTexture target) {}

    /** A section starts. One with cameras starts once for each of them. */
    default void entered(Section section) {}

    default void left(Section section) {}

    /** A call has drawn a batch of quads, of particles or of a list's mesh. */
    default void drew(DisplayList list, Steps.Kind kind, Batch batch) {}

    /** A call has drawn a section's own rectangle: a turned clip's shape, a camera's background or an effect's pass. */
    default void drewFor(Section section) {}
}
