package dev.copra.dev.internal.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One state of a game's code: its class files, in memory, by binary name. Nothing is written to the project. */
public final class Classes {
    private static final String EXTENSION = ".class";

    private final Map<String, byte[]> files;

    Classes(Map<String, byte[]> files) {
        this.files = Map.copyOf(files);
    }

    static Classes in(Path folder) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path file :
                    walk.filter(each -> each.toString().endsWith(EXTENSION)).toList()) {
                String path = Project.pathWithin(folder, file);
                String name = path.substring(0, path.length() - EXTENSION.length());
                files.put(name.replace('/', '.'), Files.readAllBytes(file));
            }
        }
        files.remove("module-info");
        return new Classes(files);
    }

    public boolean has(String name) {
        return files.containsKey(name);
    }

    Set<String> names() {
        return files.keySet();
    }

    byte @Nullable [] file(String name) {
        return files.get(name);
    }

    boolean isSameAs(Classes other) {
        return names().equals(other.names())
                && names().stream().allMatch(name -> Arrays.equals(file(name), other.file(name)));
    }
}
