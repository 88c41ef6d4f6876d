package dev.copra.tools.kinds;

import dev.copra.assets.AssetFile;
import dev.copra.assets.internal.images.ImageFormat;
import dev.copra.graphics.Texture;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

public final class ImageKind implements AssetKind {
    private static final Pattern NAME = Pattern.compile(
            "\\.(png|jpe?g|webp|tiff?|pvr|pvr\\.gz|ccz|pkm|ktx2?|dds|astc|tga)$", Pattern.CASE_INSENSITIVE);

    /** Tells whether a file has a picture's content or a picture's name. */
    public static boolean isPicture(String name, byte[] content) {
        ImageFormat format = ImageFormat.of(content);
        // Anything at all may be gzipped.
        return (format != null && format != ImageFormat.GZIP)
                || NAME.matcher(name).find();
    }

    @Override
    public String name() {
        return "image";
    }

    @Override
    public boolean recognizes(AssetFile file) {
        return isPicture(file.path(), file.bytes());
    }

    @Override
    public void describe(Director director, String path, Map<String, Object> facts) {
        Texture texture = director.textures().load(path);
        facts.put("size", List.of(texture.width(), texture.height()));
    }

    @Override
    public Node preview(Director director, String path, boolean objects) {
        Texture texture = director.textures().load(path);
        // Zooming in should show the pixels, and even at scale 1 smoothing mixes in a trace of their neighbours.
        texture.setSmooth(false);
        return new Sprite(texture);
    }
}
