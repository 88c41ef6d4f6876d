package dev.copra.assets.internal;

import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.AssetSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Assets in memory, with a record of what was read. */
public final class MapAssets implements AssetSource {
    public final Map<String, byte[]> files = new TreeMap<>();
    public final List<String> reads = new ArrayList<>();

    /** Returns a loader of these assets that finds every picture broken. */
    public AssetLoader loader(GameThread thread) {
        return new AssetLoader(thread, this, (path, file) -> {
            throw new IOException("it is not a PNG.");
        });
    }

    @Override
    public byte[] read(String path) {
        reads.add(path);
        return files.get(path);
    }

    @Override
    public boolean exists(String path) {
        return files.containsKey(path);
    }

    @Override
    public List<String> places() {
        return List.of("the first place", "the second place");
    }

    @Override
    public String findIgnoringCase(String path) {
        return files.keySet().stream()
                .filter(path::equalsIgnoreCase)
                .findFirst()
                .orElse(null);
    }
}
