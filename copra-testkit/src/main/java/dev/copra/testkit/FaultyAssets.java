package dev.copra.testkit;

import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.ForwardingAssets;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fails to read the files that a test has named, as a scratched disk does. */
final class FaultyAssets extends ForwardingAssets {
    private final Set<String> unreadable;

    FaultyAssets(AssetSource files, Set<String> unreadable) {
        super(files);
        this.unreadable = unreadable;
    }

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        if (unreadable.contains(path)) {
            throw new IOException("the test has made it unreadable.");
        }
        return super.read(path);
    }
}
