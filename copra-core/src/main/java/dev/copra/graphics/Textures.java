package dev.copra.graphics;

import dev.copra.assets.AssetException;
import dev.copra.graphics.internal.TextureStore;

/** A game's textures. */
public sealed interface Textures permits TextureStore {
    /**
     * Returns the texture of a picture among the game's assets, loading it the first time.
     *
     * @throws AssetException if the file is missing or is not a picture
     */
    Texture load(String path);

    /**
     * Makes a texture from pixels computed by the game.
     *
     * @param name what error messages call it
     * @param argb {@code width * height} colours written {@code 0xAARRGGBB} with straight alpha, the top row first
     */
    Texture create(String name, int width, int height, int[] argb);

    /** Returns a single white pixel, which draws solid colour when stretched and tinted. */
    Texture white();
}
