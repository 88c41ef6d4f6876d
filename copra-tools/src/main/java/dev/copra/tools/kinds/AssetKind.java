package dev.copra.tools.kinds;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One kind of asset, as {@code copra info}, {@code preview} and {@code check} see it. List each in {@link AssetKinds}.
 * Every method may throw an {@link AssetException}, which is then the file's error.
 */
public interface AssetKind {
    /** The fact that says why a file that is sound in itself cannot be used. A check counts it as a problem. */
    String UNUSABLE = "unusable";

    /** Returns a word or two, such as {@code "sheet"}. */
    String name();

    /** Tells whether a file is meant to be of this kind, even if it is broken. */
    boolean recognizes(AssetFile file);

    /**
     * Loads an asset as a game would, with all that it refers to, and adds its facts in the order of printing. There is
     * no GL, and sound is silent.
     *
     * @param facts takes strings, numbers, booleans, and lists and maps of them
     */
    void describe(Director director, String path, Map<String, Object> facts);

    /**
     * Returns a node that shows the asset, or null if there is nothing to see. The picture is the node's content
     * rectangle, at one pixel to a unit.
     *
     * @param objects whether a map shows its object layers
     */
    default @Nullable Node preview(Director director, String path, boolean objects) {
        return null;
    }

    /** Returns how many seconds the preview runs before its picture is taken. */
    default float secondsBeforePicture() {
        return 0;
    }
}
