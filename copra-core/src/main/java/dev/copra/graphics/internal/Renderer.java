package dev.copra.graphics.internal;

import dev.copra.math.Color;

/** Draws a {@link DisplayList}. A frame is one {@link #upload} and then one {@link #draw}. */
public interface Renderer {
    /** Sends the changed quads, groups and draw order to the GPU. Later changes to them wait for the next frame. */
    void upload(DisplayList list);

    /** Clears the surface, with black bars outside the viewport, and draws. */
    void draw(DisplayList list, Projection projection, Color background);

    /**
     * Sends about {@code maxBytes} more of a texture to the GPU before it is drawn, and at least one row.
     *
     * @return the bytes sent, which is 0 once nothing is left
     */
    long uploadAhead(ManagedTexture texture, long maxBytes);

    /** Frees the GPU's copy of a texture. */
    void release(ManagedTexture texture);

    /** Forgets everything that was on the GPU, because the context has been replaced by an empty one. */
    void contextRecreated();

    /** Returns the draw calls of the latest frame. */
    int drawCalls();

    /** Returns the bytes of records, vertices and pixels that the latest frame sent to the GPU. */
    long uploadedBytes();
}
