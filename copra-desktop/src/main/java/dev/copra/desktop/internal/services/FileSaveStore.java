package dev.copra.desktop.internal.services;

import dev.copra.platform.SaveStore;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Saves as files in one folder, which is made by the first write. */
public final class FileSaveStore implements SaveStore {
    private final Path folder;

    public FileSaveStore(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    /** Returns the store in the place where this system keeps a user's application data. */
    public static FileSaveStore forGame(String id) {
        Path data = dataFolder(System.getProperty("os.name", ""), System.getenv(), System.getProperty("user.home", ""));
        // A folder of our own, so that a game called "fonts" cannot land among another program's files.
        return new FileSaveStore(data.resolve("copra").resolve(plainName(id)));
    }

    static Path dataFolder(String os, Map<String, String> environment, String userHome) {
        Path chosen = absolute(environment.get("XDG_DATA_HOME"));
        if (chosen != null) {
            return chosen;
        }
        if (os.startsWith("Windows")) {
            Path appData = absolute(environment.get("APPDATA"));
            return appData != null ? appData : Path.of(userHome, "AppData", "Roaming");
        }
        Path home = absolute(environment.get("HOME"));
        return (home != null ? home : Path.of(userHome))
                .resolve(os.startsWith("Mac") ? "Library/Application Support" : ".local/share");
    }

    @Override
    public byte @Nullable [] read(String name) throws IOException {
        try {
            return Files.readAllBytes(fileOf(name));
        } catch (NoSuchFileException neverWritten) {
            return null;
        } catch (IOException e) {
            throw FileFaults.explained(e);
        }
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        try {
            replace(fileOf(name), content);
        } catch (IOException e) {
            throw FileFaults.explained(e);
        }
    }

    @Override
    public String describe(String name) {
        return fileOf(name).toString();
    }

    private void replace(Path file, byte[] content) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // A name of its own, so that two copies of a game cannot write into the same draft.
        Path draft = Files.createTempFile(folder, "draft-", ".tmp");
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                out.write(content);
                // Without this a power cut can keep the rename and lose the content.
                out.getFD().sync();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private Path fileOf(String name) {
        return folder.resolve(plainName(name));
    }

    private static String plainName(String name) {
        if (name.isBlank() || name.startsWith(".") || name.chars().anyMatch(c -> c < ' ' || "/\\:".indexOf(c) >= 0)) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" cannot name a save. Use a plain name such as \"my-game\".");
        }
        return name;
    }

    private static @Nullable Path absolute(@Nullable String path) {
        return path != null && Path.of(path).isAbsolute() ? Path.of(path) : null;
    }
}
