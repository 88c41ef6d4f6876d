package dev.copra.sheets.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.graphics.Texture;
import dev.copra.graphics.TextureWrap;
import org.jspecify.annotations.Nullable;

/** One picture of a sheet. */
public final class PageData {
    /** The reference to the picture. */
    public final String picture;

    /** The file that describes the page, which in a multi-pack may not be the one being loaded. */
    final AssetFile file;

    boolean premultiplied;

    /** Only an atlas says how its pages are sampled. */
    @Nullable
    Sampling sampling;

    /** Takes the place of the plain picture, for a page that is laid out afresh. */
    @Nullable
    AssetType<Texture> rearranged;

    PageData(AssetFile file, String picture) {
        this.file = file;
        this.picture = picture;
    }

    AssetType<Texture> type() {
        if (rearranged != null) {
            return rearranged;
        }
        return premultiplied ? Texture.PREMULTIPLIED : Texture.TYPE;
    }

    record Sampling(boolean smooth, boolean mipmapped, TextureWrap horizontal, TextureWrap vertical) {
        void applyTo(Texture texture) {
            texture.setSmooth(smooth);
            texture.setMipmapped(mipmapped);
            texture.setWrap(horizontal, vertical);
        }
    }
}
