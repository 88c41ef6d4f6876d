package dev.copra.graphics;

import dev.copra.assets.AssetType;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.TextureTypes;

/** A picture that can be drawn. It rebuilds itself after a lost graphics context. Get one from {@link Textures}. */
public sealed interface Texture extends AutoCloseable permits ManagedTexture {
    /** A picture file, as an asset. */
    AssetType<Texture> TYPE = TextureTypes.plain();

    /** Returns the asset's path, or the name the texture was created with. */
    String name();

    /** Returns the width in pixels. */
    int width();

    /** Returns the height in pixels. */
    int height();

    /** Returns the frame that shows the whole texture. */
    SpriteFrame frame();

    /** Chooses between blending neighbouring pixels when scaled, the default, and keeping them as hard squares. */
    void setSmooth(boolean smooth);

    boolean isSmooth();

    /**
     * Gives the memory back at the end of this frame. Drawing the texture after that fails with its name; loading its
     * path again makes a new texture.
     */
    @Override
    void close();
}
