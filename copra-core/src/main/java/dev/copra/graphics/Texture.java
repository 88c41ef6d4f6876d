package dev.copra.graphics;

import dev.copra.assets.AssetType;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.TextureTypes;

/** A picture that can be drawn. It rebuilds itself after a lost graphics context. Get one from {@link Textures}. */
public sealed interface Texture extends AutoCloseable permits ManagedTexture {
    /** A picture file, as an asset. */
    AssetType<Texture> TYPE = TextureTypes.plain();

    /**
     * A picture file whose colours a packer has already multiplied by their alpha. Loaded as a plain picture, its soft
     * edges would be dark.
     */
    AssetType<Texture> PREMULTIPLIED = TextureTypes.premultiplied();

    /** Returns the type of a picture in which one opaque colour, written {@code 0xRRGGBB}, stands for transparency. */
    static AssetType<Texture> colorKeyed(int rgb) {
        return TextureTypes.keyed(rgb);
    }

    /** Returns the asset's path, or the name the texture was created with. */
    String name();

    /** Returns the width in pixels. */
    int width();

    /** Returns the height in pixels. */
    int height();

    /** Returns the pixels to a design unit: 2 for art made at twice the design size. */
    float scale();

    /** Returns the frame that shows the whole texture. */
    SpriteFrame frame();

    /** Chooses between blending neighbouring pixels when scaled, the default, and keeping them as hard squares. */
    void setSmooth(boolean smooth);

    boolean isSmooth();

    /**
     * Keeps ever smaller copies on the GPU, so that the picture does not shimmer when drawn at less than half its size.
     * They take a third more memory, and mix the neighbouring frames of a sheet. It is off at first.
     */
    void setMipmapped(boolean mipmapped);

    boolean isMipmapped();

    /** Sets what meshes and shaders find past the edges. A sprite never looks past its frame. */
    void setWrap(TextureWrap horizontal, TextureWrap vertical);

    TextureWrap getHorizontalWrap();

    TextureWrap getVerticalWrap();

    /**
     * Gives the memory back at the end of this frame. Drawing the texture after that fails with its name; loading its
     * path again makes a new texture.
     */
    @Override
    void close();
}
