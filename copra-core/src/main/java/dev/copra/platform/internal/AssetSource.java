package dev.copra.platform.internal;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that ship with a game. Paths arrive checked: relative, parted by single slashes, and free of {@code .} and
 * {@code ..}. They match only in the exact case, whatever the file system does, and never match a folder. The platform's
 * {@linkplain Platform#workers workers} call a source too.
 */
public interface AssetSource {
    /**
     * Returns the file's content, or null if there is no such file.
     *
     * @throws NotFetchedException if its group has to be fetched first
     */
    byte @Nullable [] read(String path) throws IOException;

    /** Tells whether there is such a file, fetched or not. */
    boolean exists(String path);

    /** Describes each place in which {@link #read} looks, in order, for an error message. */
    List<String> places();

    /** Lists the files that it can, in any order. This may be slow. */
    default List<String> paths() {
        return List.of();
    }

    /** Returns the path of a file that differs from {@code path} only in case, or null. */
    default @Nullable String findIgnoringCase(String path) {
        for (String other : paths()) {
            if (other.equalsIgnoreCase(path) && !other.equals(path)) {
                return other;
            }
        }
        return null;
    }

    /**
     * Returns the start of a file's path, up to the last symbolic link in it that leads out of the assets, or null if
     * there is none. {@link ForwardingAssets} passes this on.
     */
    default @Nullable String linkLeadingOut(String path) {
        return null;
    }

    /** Returns what decodes the files that are not in Unicode. */
    default LegacyText legacyText() {
        return LegacyText.ofRuntime();
    }

    /**
     * Returns the names of the groups in {@code on-demand.txt}, or null if every file is always at hand. A source with
     * groups needs workers that run on the game thread.
     */
    default @Nullable List<String> groups() {
        return null;
    }

    /** Makes the files of a group readable. A group that failed is tried again. */
    default void fetch(String group, FetchListener listener) {
        listener.finished(null);
    }

    /** Hears of a download, on the game thread. */
    interface FetchListener {
        void progressed(float fraction);

        /** Takes the cause of a failure, or null. */
        void finished(@Nullable String failure);
    }
}
