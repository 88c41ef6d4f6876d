package dev.copra.graphics.internal;

import dev.copra.assets.AssetException;
import dev.copra.graphics.Shader;
import dev.copra.math.Color;
import dev.copra.math.internal.Matrix;
import dev.copra.platform.internal.Pixels;
import java.util.List;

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

    /** Compiles a game's shader, so that a fault in it comes out now, as an {@link AssetException}. */
    void check(Shader shader);

    /** Returns the most pixels on a side of a texture that is drawn into. It is at least 2048. */
    int maxTargetSize();

    /** Makes ready a texture whose content must outlast the frame in which it is drawn. */
    void openTarget(ManagedTexture target);

    /** Sets every pixel of a texture. */
    void clear(ManagedTexture target, Color color);

    /** Draws an uploaded list over what a texture holds. {@code toPixels} maps the world to it, top row first. */
    void drawInto(ManagedTexture target, DisplayList list, Matrix toPixels);

    /** Copies a texture's pixels from the GPU, and returns false if its context was lost, which leaves them unknown. */
    boolean read(ManagedTexture target, Pixels out);

    /** Frees the GPU's copy of a texture. */
    void release(ManagedTexture texture);

    /** Forgets everything that was on the GPU, because the context has been replaced by an empty one. */
    void contextRecreated();

    /** Returns the draw calls of the latest frame. */
    int drawCalls();

    /** Returns the bytes of records, vertices and pixels that the latest frame sent to the GPU. */
    long uploadedBytes();

    /** Returns the textures that have a copy on the GPU. */
    List<ManagedTexture> residents();

    /** Tells a watcher of each draw call from now on. */
    void setWatcher(DrawWatcher watcher);
}
