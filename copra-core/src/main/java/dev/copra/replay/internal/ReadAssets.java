package dev.copra.replay.internal;

import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.LegacyText;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Passes on a game's assets, and keeps the checksum of each, so that a replay that goes astray can say which changed. */
abstract class ReadAssets implements AssetSource {
    final AssetSource source;
    private final Map<String, Integer> checksums = new HashMap<>();

    ReadAssets(AssetSource source) {
        this.source = source;
    }

    /** Hears of each file once, on any thread, and under this object's lock. */
    void onFirstRead(String path, int checksum) {}

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        byte[] content = source.read(path);
        if (content != null && checksumOf(path) == null) {
            note(path, Format.checksum(content, 0, content.length));
        }
        return content;
    }

    /** Returns null for a file that has not been read. */
    final synchronized @Nullable Integer checksumOf(String path) {
        return checksums.get(path);
    }

    @Override
    public final boolean exists(String path) {
        return source.exists(path);
    }

    @Override
    public final @Nullable String linkLeadingOut(String path) {
        return source.linkLeadingOut(path);
    }

    @Override
    public final List<String> places() {
        return source.places();
    }

    @Override
    public final List<String> paths() {
        return source.paths();
    }

    @Override
    public final @Nullable String findIgnoringCase(String path) {
        return source.findIgnoringCase(path);
    }

    @Override
    public final LegacyText legacyText() {
        return source.legacyText();
    }

    @Override
    public final @Nullable List<String> groups() {
        return source.groups();
    }

    @Override
    public final void fetch(String group, FetchListener listener) {
        source.fetch(group, listener);
    }

    private synchronized void note(String path, int checksum) {
        if (checksums.put(path, checksum) == null) {
            onFirstRead(path, checksum);
        }
    }
}
