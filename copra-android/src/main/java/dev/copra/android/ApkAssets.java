package dev.copra.android;

import android.content.res.AssetManager;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.FileContent;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The folder {@code assets/} in the APK. Its entries match in the exact case, and a folder cannot be opened. */
final class ApkAssets implements AssetSource {
    private final AssetManager assets;
    private @Nullable List<String> paths;

    ApkAssets(AssetManager assets) {
        this.assets = assets;
    }

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        try (InputStream in = assets.open(path)) {
            return FileContent.read(in, in.available());
        } catch (FileNotFoundException absent) {
            return null;
        }
    }

    @Override
    public boolean exists(String path) {
        try {
            assets.open(path).close();
            return true;
        } catch (IOException absent) {
            return false;
        }
    }

    @Override
    public List<String> places() {
        return List.of("assets/ in the APK (src/main/resources/assets in a Maven project)");
    }

    @Override
    public @Nullable String findIgnoringCase(String path) {
        String found = "";
        for (String name : path.split("/", -1)) {
            String stored = findIn(found, name);
            if (stored == null) {
                return null;
            }
            found = found.isEmpty() ? stored : found + "/" + stored;
        }
        return exists(found) ? found : null;
    }

    @Override
    public synchronized List<String> paths() {
        if (paths == null) {
            paths = new ArrayList<>();
            collect("", paths);
        }
        return Collections.unmodifiableList(paths);
    }

    /** Listing is slow, so a name that can be opened is taken for a file without it. */
    private void collect(String folder, List<String> found) {
        for (String name : list(folder)) {
            String path = folder.isEmpty() ? name : folder + "/" + name;
            if (exists(path)) {
                found.add(path);
            } else if (!name.isEmpty()) {
                collect(path, found);
            }
        }
    }

    private @Nullable String findIn(String folder, String name) {
        for (String entry : list(folder)) {
            if (entry.equalsIgnoreCase(name)) {
                return entry;
            }
        }
        return null;
    }

    private String[] list(String folder) {
        try {
            String[] entries = assets.list(folder);
            return entries == null ? new String[0] : entries;
        } catch (IOException onlyCostsAHint) {
            return new String[0];
        }
    }
}
