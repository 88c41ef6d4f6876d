package dev.copra.tools;

import dev.copra.platform.internal.AssetSource;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The folders around a file as assets. It lists only one file's own folder, so that suggesting a spelling searches no further. */
record Neighbourhood(LooseFile file, AssetSource disk) implements AssetSource {
    @Override
    public byte @Nullable [] read(String path) throws IOException {
        return isMounted(path) ? disk.read(onDisk(path)) : null;
    }

    @Override
    public boolean exists(String path) {
        return isMounted(path) && disk.exists(onDisk(path));
    }

    @Override
    public @Nullable String linkLeadingOut(String path) {
        return isMounted(path) ? mounted(disk.linkLeadingOut(onDisk(path))) : null;
    }

    @Override
    public List<String> places() {
        return List.of(
                file.mount().isEmpty()
                        ? file.root().toString()
                        : file.root().getParent() + ", of which a reference can reach only " + file.mount());
    }

    @Override
    public List<String> paths() {
        File[] beside = file.root().resolve(onDisk(file.folder())).toFile().listFiles(File::isFile);
        return beside == null
                ? List.of()
                : Arrays.stream(beside)
                        .map(each -> file.folder() + each.getName())
                        .toList();
    }

    @Override
    public @Nullable String findIgnoringCase(String path) {
        return isMounted(path) ? mounted(disk.findIgnoringCase(onDisk(path))) : null;
    }

    private boolean isMounted(String path) {
        return path.startsWith(file.mount());
    }

    private String onDisk(String path) {
        return path.substring(file.mount().length());
    }

    private @Nullable String mounted(@Nullable String onDisk) {
        return onDisk == null ? null : file.mount() + onDisk;
    }
}
