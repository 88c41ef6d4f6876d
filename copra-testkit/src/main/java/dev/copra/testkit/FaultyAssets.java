package dev.copra.testkit;

import dev.copra.platform.internal.AssetSource;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fails to read the files that a test has named, as a scratched disk does. */
record FaultyAssets(AssetSource files, Set<String> unreadable) implements AssetSource {
    @Override
    public byte @Nullable [] read(String path) throws IOException {
        if (unreadable.contains(path)) {
            throw new IOException("the test has made it unreadable.");
        }
        return files.read(path);
    }

    @Override
    public boolean exists(String path) {
        return files.exists(path);
    }

    @Override
    public @Nullable String linkLeadingOut(String path) {
        return files.linkLeadingOut(path);
    }

    @Override
    public List<String> places() {
        return files.places();
    }

    @Override
    public List<String> paths() {
        return files.paths();
    }

    @Override
    public @Nullable String findIgnoringCase(String path) {
        return files.findIgnoringCase(path);
    }
}
