package dev.copra.platform;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that ship with a game. Paths arrive checked: relative, parted by single slashes, and free of {@code .} and
 * {@code ..}. They match only in the exact case, whatever the file system does, and never match a folder.
 */
public interface AssetSource {
    /** Returns the file's content, or null if there is no such file. */
    byte @Nullable [] read(String path) throws IOException;

    boolean exists(String path);

    /** Describes each place in which {@link #read} looks, in order, for an error message. */
    List<String> places();

    /** Returns what decodes the files that are not in Unicode. */
    default LegacyText legacyText() {
        return LegacyText.ofRuntime();
    }

    /** Returns the path of a file that differs from {@code path} only in case, or null. */
    default @Nullable String findIgnoringCase(String path) {
        return null;
    }
}
