package dev.copra.graphics.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.assets.internal.OpenFile;
import dev.copra.graphics.Texture;
import dev.copra.platform.ImageDecoder;
import dev.copra.platform.Pixels;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes textures of picture files. */
public final class TextureTypes {
    private static final String KIND = "a picture";

    private TextureTypes() {}

    public static AssetType<Texture> plain() {
        return type(pixels -> pixels);
    }

    public static AssetType<Texture> keyed(int rgb) {
        return type(pixels -> clear(pixels, rgb)).withKey(rgb & 0xffffff);
    }

    public static Texture embedded(AssetFile file, byte[] picture) {
        ImageDecoder decoder = OpenFile.service(file, ImageDecoder.class);
        String name = file.path() + ":embedded";
        // The error must not keep the file's content alive for as long as the texture.
        Supplier<AssetFile> again = OpenFile.again(file);
        Supplier<Pixels> source = () -> {
            try {
                return decoder.decode(name, picture);
            } catch (IOException e) {
                throw again.get().error("in the picture that it embeds, " + e.getMessage());
            }
        };
        return adopt(file, name, source.get(), source);
    }

    private static AssetType<Texture> type(UnaryOperator<Pixels> edit) {
        return AssetType.of(KIND, file -> edit.apply(decode(file)), (file, pixels) -> {
            Supplier<AssetFile> again = OpenFile.again(file);
            return adopt(file, file.path(), pixels, () -> edit.apply(decode(again.get())));
        });
    }

    private static Texture adopt(AssetFile file, String name, Pixels pixels, Supplier<Pixels> source) {
        TextureStore store = OpenFile.service(file, TextureStore.class);
        Texture texture = store.adopt(name, file.scale(), pixels, source, OpenFile.eviction(file));
        file.onRelease(texture::close);
        file.countMemory(4L * pixels.width() * pixels.height());
        return texture;
    }

    private static Pixels decode(AssetFile file) {
        try {
            return OpenFile.service(file, ImageDecoder.class).decode(file.path(), file.bytes());
        } catch (IOException e) {
            throw ((OpenFile) file).error(e);
        }
    }

    /** Works on a copy, since a platform may keep what it has decoded. */
    private static Pixels clear(Pixels pixels, int rgb) {
        byte[] rgba = pixels.rgba().clone();
        for (int at = 0; at < rgba.length; at += 4) {
            if (rgba[at] == (byte) (rgb >> 16)
                    && rgba[at + 1] == (byte) (rgb >> 8)
                    && rgba[at + 2] == (byte) rgb
                    && rgba[at + 3] == -1) {
                rgba[at] = 0;
                rgba[at + 1] = 0;
                rgba[at + 2] = 0;
                rgba[at + 3] = 0;
            }
        }
        return new Pixels(pixels.width(), pixels.height(), rgba);
    }
}
