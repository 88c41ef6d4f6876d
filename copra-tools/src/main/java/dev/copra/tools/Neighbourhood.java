package dev.copra.tools;

import dev.copra.platform.AssetSource;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The folders around a file as assets. It lists only one file's own folder, so that suggesting a spelling searches no further. */
record Neighbourhood(LooseFile file, AssetSource disk) implements AssetSource {
    @Override
    public byte @Nullable [] read(String path) throws IOException {
        return disk.read(path);
    }

    @Override
    public boolean exists(String path) {
        return disk.exists(path);
    }

    @Override
    public @Nullable String linkLeadingOut(String path) {
        return disk.linkLeadingOut(path);
    }

    @Override
    public List<String> places() {
        return List.of(file.root().toString());
    }

    @Override
    public List<String> paths() {
        File[] beside = file.root().resolve(file.folder()).toFile().listFiles(File::isFile);
        return beside == null
                ? List.of()
                : Arrays.stream(beside)
                        .map(each -> file.folder() + each.getName())
                        .toList();
    }

    @Override
    public @Nullable String findIgnoringCase(String path) {
        return disk.findIgnoringCase(path);
    }
}
