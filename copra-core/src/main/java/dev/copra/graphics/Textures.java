package dev.copra.graphics;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.graphics.internal.TextureTypes;

/** A game's textures. */
public sealed interface Textures permits TextureStore {
    /**
     * Makes a texture of a picture file that another file embeds. Call it from an {@link AssetType}'s builder. The
     * texture is released with the asset being built.
     *
     * @throws AssetException if the bytes are not a picture that {@link #decode} reads
     */
    static Texture embeddedIn(AssetFile file, byte[] picture) {
        return TextureTypes.embedded(file, picture);
    }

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

    /**
     * Makes a texture, at once, of a picture file in memory: PNG, TIFF or PVR, plain or in gzip or CCZ. JPEG and WebP
     * load only as assets, since a browser cannot decode them at once. The texture stays until it is closed.
     *
     * @param name what error messages call it
     * @throws AssetException if the bytes are not such a picture
     */
    Texture decode(String name, byte[] file);

    /** Returns a single white pixel, which draws solid colour when stretched and tinted. */
    Texture white();
}
