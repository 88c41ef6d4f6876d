package dev.copra.android;

import dev.copra.platform.internal.FileContent;
import dev.copra.platform.internal.SaveStore;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saves as files in a folder of the app's private storage, which is made by the first write. */
final class PrivateSaves implements SaveStore {
    private final Path folder;

    PrivateSaves(Path folder) {
        this.folder = folder;
    }

    @Override
    public byte @Nullable [] read(String name) throws IOException {
        return contentOf(folder.resolve(name));
    }

    /** Android's own AtomicFile will not do: it only logs a failure to sync or to rename. */
    @Override
    public void write(String name, byte[] content) throws IOException {
        // Always the same name, so that a process killed in mid-write leaves no litter to pile up.
        Path draft = Files.createDirectories(folder).resolve(".draft");
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                out.write(content);
                // Without this a flat battery can keep the rename and lose the content.
                out.getFD().sync();
            }
            Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    @Override
    public void delete(String name) throws IOException {
        Files.deleteIfExists(folder.resolve(name));
    }

    @Override
    public List<String> list() throws IOException {
        String[] names = folder.toFile().list();
        if (names == null && Files.exists(folder)) {
            throw new IOException(folder + " cannot be read");
        }
        return names == null ? List.of() : List.of(names);
    }

    /** An update keeps an app's files. Later versions of Cocos2d-x used shared preferences in place of their own file. */
    @Override
    public byte @Nullable [] readUserDefault(String programName) throws IOException {
        byte[] preferences = contentOf(
                folder.resolve("../../shared_prefs/Cocos2dxPrefsFile.xml").normalize());
        return preferences != null ? preferences : contentOf(folder.resolveSibling("UserDefault.xml"));
    }

    @Override
    public String describe(String name) {
        return folder.resolve(name).toString();
    }

    private static byte @Nullable [] contentOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return FileContent.read(in, Files.size(file));
        } catch (NoSuchFileException neverWritten) {
            return null;
        }
    }
}
