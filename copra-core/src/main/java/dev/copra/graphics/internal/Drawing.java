package dev.copra.graphics.internal;

/** Something that paints itself anew each frame. */
public interface Drawing {
    /** Paints through {@link Mesh#paint}, or does nothing if there is no longer anything to show. */
    void drawInto(Mesh mesh);
}
