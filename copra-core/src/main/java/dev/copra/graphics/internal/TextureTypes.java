package dev.copra.graphics.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.assets.internal.OpenFile;
import dev.copra.assets.internal.images.ImageReader;
import dev.copra.graphics.Texture;
import dev.copra.platform.internal.Pixels;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes textures of picture files. */
public final class TextureTypes {
    private static final String KIND = "a picture";

    private TextureTypes() {}

    public static AssetType<Texture> plain() {
        return type((reader, path, bytes) -> reader.read(path, bytes).premultiply());
    }

    public static AssetType<Texture> keyed(int rgb) {
        return type((reader, path, bytes) -> clear(reader.read(path, bytes).premultiply(), rgb))
                .withKey(rgb & 0xffffff);
    }

    public static AssetType<Texture> premultiplied() {
        return type(ImageReader::readPremultiplied).withKey("premultiplied");
    }

    /** Returns a type of its own, whose texture is what {@code edit} makes of the picture, on any thread. */
    public static AssetType<Texture> edited(boolean premultiplied, UnaryOperator<Pixels> edit) {
        return type((reader, path, bytes) -> edit.apply(
                premultiplied
                        ? reader.readPremultiplied(path, bytes)
                        : reader.read(path, bytes).premultiply()));
    }

    public static Texture embedded(AssetFile file, byte[] picture) {
        return embedded(file, picture, pixels -> pixels);
    }

    public static Texture embedded(AssetFile file, byte[] picture, UnaryOperator<Pixels> edit) {
        String name = file.path() + ":embedded";
        // The error must not keep the file's content alive for as long as the texture.
        Supplier<AssetFile> again = OpenFile.again(file);
        Supplier<Pixels> source = () -> {
            try {
                return edit.apply(ImageReader.readInMemory(picture).premultiply());
            } catch (IOException e) {
                throw again.get().error("in the picture that it embeds, " + e.getMessage());
            }
        };
        return adopt(file, name, source.get(), source);
    }

    private static AssetType<Texture> type(Decoding decoding) {
        return AssetType.of(KIND, file -> decode(file, decoding), (file, pixels) -> {
            Supplier<AssetFile> again = OpenFile.again(file);
            return adopt(file, file.path(), pixels, () -> decode(again.get(), decoding));
        });
    }

    private static Texture adopt(AssetFile file, String name, Pixels pixels, Supplier<Pixels> source) {
        TextureStore store = OpenFile.service(file, TextureStore.class);
        Renderer renderer = OpenFile.service(file, Renderer.class);
        ManagedTexture texture = store.adopt(name, file.scale(), pixels, source, OpenFile.eviction(file));
        file.onRelease(texture::close);
        OpenFile.onUpload(file, maxBytes -> upload(renderer, texture, maxBytes));
        file.countMemory(4L * pixels.width() * pixels.height());
        return texture;
    }

    /** A picture too large for this GPU fails its load, which the game can survive, and not the frame. */
    private static long upload(Renderer renderer, ManagedTexture texture, long maxBytes) {
        try {
            return renderer.uploadAhead(texture, maxBytes);
        } catch (IllegalStateException refused) {
            throw new AssetException(String.valueOf(refused.getMessage()), refused);
        }
    }

    private static Pixels decode(AssetFile file, Decoding decoding) {
        try {
            return decoding.apply(OpenFile.service(file, ImageReader.class), file.path(), file.bytes());
        } catch (IOException e) {
            throw ((OpenFile) file).error(e);
        }
    }

    private static Pixels clear(Pixels pixels, int rgb) {
        byte[] rgba = pixels.rgba();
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
        return pixels;
    }

    private interface Decoding {
        Pixels apply(ImageReader reader, String path, byte[] file) throws IOException;
    }
}
