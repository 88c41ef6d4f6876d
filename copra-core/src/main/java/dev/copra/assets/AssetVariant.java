package dev.copra.assets;

import dev.copra.assets.internal.AssetPath;
import dev.copra.math.internal.Require;

/**
 * A set of files drawn for one density of screen, known by a folder, a suffix or both.
 *
 * @param folder where the files are, below each search path, or an empty string
 * @param suffix what stands before each file's extension, or an empty string
 * @param scale how many of the files' pixels make one design unit
 */
public record AssetVariant(String folder, String suffix, float scale) {
    public AssetVariant {
        folder = AssetPath.normalizeFolder(folder);
        Require.positive(scale, "scale");
        if (suffix.contains("/") || suffix.contains("\\") || suffix.contains(":")) {
            throw new IllegalArgumentException("The suffix \"" + suffix + "\" cannot be part of a file's name.");
        }
    }

    /** Gives the files that no other variant marks a scale, as Cocos2d-x's content scale factor does. */
    public static AssetVariant unmarked(float scale) {
        return new AssetVariant("", "", scale);
    }

    /** With {@code "hd"}, the file for {@code ui/ok.png} is {@code hd/ui/ok.png}. */
    public static AssetVariant inFolder(String folder, float scale) {
        return new AssetVariant(folder, "", scale);
    }

    /** With {@code "@2x"}, the file for {@code ui/ok.png} is {@code ui/ok@2x.png}. */
    public static AssetVariant suffixed(String suffix, float scale) {
        return new AssetVariant("", suffix, scale);
    }
}
