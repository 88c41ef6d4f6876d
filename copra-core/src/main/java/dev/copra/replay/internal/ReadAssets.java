package dev.copra.replay.internal;

import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.ForwardingAssets;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Passes on a game's assets, and keeps the checksum of each, so that a replay that goes astray can say which changed. */
abstract class ReadAssets extends ForwardingAssets {
    private final Map<String, Integer> checksums = new HashMap<>();

    ReadAssets(AssetSource source) {
        super(source);
    }

    /** Hears of each file once, on any thread, and under this object's lock. */
    void onFirstRead(String path, int checksum) {}

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        byte[] content = super.read(path);
        if (content != null && checksumOf(path) == null) {
            note(path, Format.checksum(content, 0, content.length));
        }
        return content;
    }

    /** Returns null for a file that has not been read. */
    final synchronized @Nullable Integer checksumOf(String path) {
        return checksums.get(path);
    }

    private synchronized void note(String path, int checksum) {
        if (checksums.put(path, checksum) == null) {
            onFirstRead(path, checksum);
        }
    }
}
