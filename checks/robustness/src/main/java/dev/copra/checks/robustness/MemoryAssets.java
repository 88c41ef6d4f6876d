package dev.copra.checks.robustness;

import dev.copra.platform.internal.AssetSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files that were put here, and under any folder the fixtures, so that a seed's references find something. */
final class MemoryAssets implements AssetSource {
    final Map<String, byte[]> files = new HashMap<>();

    @Override
    public byte @Nullable [] read(String path) {
        return files.containsKey(path) ? files.get(path) : exists(path) ? Fixtures.read(nameOf(path)) : null;
    }

    /** Every path that the engine asks for passes here, and none may be able to leave a real folder. */
    @Override
    public boolean exists(String path) {
        for (String name : path.split("/", -1)) {
            if (List.of("", ".", "..").contains(name) || name.chars().anyMatch(c -> c < ' ' || c == '\\' || c == ':')) {
                throw new AssertionError("The engine asked its platform for \"" + path + "\".");
            }
        }
        return files.containsKey(path) || Fixtures.has(nameOf(path));
    }

    @Override
    public List<String> places() {
        return List.of("memory");
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
