package dev.copra.desktop.internal.services;

import dev.copra.platform.internal.FileContent;
import dev.copra.platform.internal.SaveStore;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Saves as files in one folder, which is made by the first write. */
public final class FileSaveStore implements SaveStore {
    private static final String DRAFT = ".draft-";

    /** A draft this old was left by a process that died, rather than being written by another copy of the game. */
    private static final long ABANDONED_MILLIS = 10 * 60 * 1000;

    private final Path folder;
    private boolean swept;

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

    /** Returns where Cocos2d-x keeps a program's folder on Windows and Linux. */
    static Path cocosFolder(String os, Map<String, String> environment, String userHome) {
        boolean windows = os.startsWith("Windows");
        Path chosen = absolute(environment.get(windows ? "LOCALAPPDATA" : "XDG_CONFIG_HOME"));
        Path home = windows ? null : absolute(environment.get("HOME"));
        return chosen != null
                ? chosen
                : (home != null ? home : Path.of(userHome)).resolve(windows ? "AppData/Local" : ".config");
    }

    @Override
    public byte @Nullable [] read(String name) throws IOException {
        return contentOf(fileOf(name));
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
    public void delete(String name) throws IOException {
        try {
            Files.deleteIfExists(fileOf(name));
        } catch (IOException e) {
            throw FileFaults.explained(e);
        }
    }

    @Override
    public List<String> list() throws IOException {
        String[] names = folder.toFile().list();
        if (names == null && Files.exists(folder)) {
            throw new IOException(folder + " cannot be read as a folder");
        }
        return names == null ? List.of() : List.of(names);
    }

    @Override
    public byte @Nullable [] readUserDefault(String programName) throws IOException {
        Path cocos =
                cocosFolder(System.getProperty("os.name", ""), System.getenv(), System.getProperty("user.home", ""));
        byte[] dropped = SaveStore.super.readUserDefault(programName);
        return dropped != null
                ? dropped
                : contentOf(cocos.resolve(plainName(programName)).resolve("UserDefault.xml"));
    }

    @Override
    public String describe(String name) {
        return fileOf(name).toString();
    }

    private void replace(Path file, byte[] content) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (!swept) {
            swept = true;
            sweepDrafts();
        }
        // A name of its own, so that two copies of a game cannot write into the same draft.
        Path draft = Files.createFile(folder.resolve(
                DRAFT + Long.toHexString(ThreadLocalRandom.current().nextLong())));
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

    private void sweepDrafts() throws IOException {
        for (String name : list()) {
            File file = new File(folder.toFile(), name);
            if (name.startsWith(DRAFT) && file.lastModified() < System.currentTimeMillis() - ABANDONED_MILLIS) {
                file.delete();
            }
        }
    }

    private static byte @Nullable [] contentOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return FileContent.read(in, Files.size(file));
        } catch (NoSuchFileException neverWritten) {
            return null;
        } catch (IOException e) {
            throw FileFaults.explained(e);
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
