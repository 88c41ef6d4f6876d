package dev.copra.dev.internal.watch;

import dev.copra.platform.internal.AssetSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One version's assets, read from the project's source, with a note of those that it has shown an interest in. */
final class SourceAssets implements AssetSource {
    private final AssetSource all;
    private final Path folder;
    private final Set<String> copied;
    private final Set<String> read = ConcurrentHashMap.newKeySet();
    private final Map<String, Boolean> existed = new ConcurrentHashMap<>();

    /**
     * @param all looks in {@code folder} first, and then on the class path
     * @param copied the files that the build has copied from the one to the other, where they outlast their originals
     */
    SourceAssets(AssetSource all, Path folder, Set<String> copied) {
        this.all = all;
        this.folder = folder;
        this.copied = copied;
    }

    /** Tells whether the version would have run otherwise, had a file that has changed been as it is now. */
    boolean dependsOn(String path) {
        Boolean answer = existed.get(path);
        return read.contains(path) || (answer != null && answer != isThere(path));
    }

    boolean isThere(String path) {
        return !isDeleted(path) && all.exists(path);
    }

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        read.add(path);
        return isDeleted(path) ? null : all.read(path);
    }

    @Override
    public boolean exists(String path) {
        boolean answer = isThere(path);
        existed.putIfAbsent(path, answer);
        return answer;
    }

    @Override
    public List<String> places() {
        return all.places();
    }

    @Override
    public List<String> paths() {
        return all.paths().stream().distinct().filter(path -> !isDeleted(path)).toList();
    }

    @Override
    public @Nullable String linkLeadingOut(String path) {
        return all.linkLeadingOut(path);
    }

    private boolean isDeleted(String path) {
        return copied.contains(path) && !Files.exists(folder.resolve(path));
    }
}
