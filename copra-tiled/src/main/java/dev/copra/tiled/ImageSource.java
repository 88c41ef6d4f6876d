package dev.copra.tiled;

import dev.copra.assets.AssetType;
import dev.copra.assets.Compression;
import dev.copra.graphics.Texture;
import dev.copra.graphics.Textures;
import dev.copra.math.Color;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The picture of a tileset, a tile or an image layer: a file beside it, or base64 within it. */
record ImageSource(Entry entry, String reference, String base64, AssetType<Texture> type) {
    private static final String DATA_URL = "data:";

    /** Returns null where Tiled has no picture yet. {@code keyField} names the colour that stands for transparency. */
    static @Nullable ImageSource of(Entry entry, String reference, String base64, String keyField) {
        if (reference.startsWith(DATA_URL)) {
            return of(entry, "", reference.substring(reference.indexOf(',') + 1), keyField);
        }
        if (reference.isEmpty() && base64.isEmpty()) {
            return null;
        }
        Color key = entry.color(keyField, Color.CLEAR);
        int rgb = key.red() << 16 | key.green() << 8 | key.blue();
        return new ImageSource(entry, reference, base64, key.alpha() == 0 ? Texture.TYPE : Texture.colorKeyed(rgb));
    }

    /** Has an entry's picture, if any, loaded in the background along with the map. */
    static void prefetch(Entry owner) {
        ImageSource image = owner.image();
        if (image != null && !image.reference.isEmpty()) {
            owner.file.prefetch(image.reference, image.type);
        }
    }

    Texture load() {
        if (!reference.isEmpty()) {
            return Documents.follow(entry, reference, "picture", () -> entry.file.load(reference, type));
        }
        try {
            return Textures.embeddedIn(entry.file, Compression.base64(base64));
        } catch (IOException e) {
            throw entry.error("in the embedded picture, " + e.getMessage());
        }
    }
}
