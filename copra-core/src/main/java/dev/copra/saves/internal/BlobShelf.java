package dev.copra.saves.internal;

import dev.copra.platform.internal.SaveStore;
import dev.copra.saves.SaveException;
import dev.copra.saves.SaveProblem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The named blobs, each in an entry of its own. */
final class BlobShelf {
    /** Escaped and with every suffix, a name this long is still within a file name's 255 bytes. */
    private static final int LONGEST_NAME = 40;

    /** Keeps a blob called "con" or "nul" from naming a device on Windows. */
    private static final String PREFIX = "blob-";

    private static final String SUFFIX = ".save";
    private static final int ESCAPE_DIGITS = 4;

    private final SaveStore store;
    private final Consumer<SaveProblem> problems;
    private final Map<String, SaveFile<byte[]>> files = new HashMap<>();
    private final Format<byte[]> format = new Format<>("copra-blob") {
        @Override
        byte[] bodyOf(byte[] blob) {
            return blob;
        }

        @Override
        byte[] parse(byte[] body) {
            return body;
        }
    };

    BlobShelf(SaveStore store, Consumer<SaveProblem> problems) {
        this.store = store;
        this.problems = problems;
    }

    byte @Nullable [] read(String name) {
        return fileOf(name).read();
    }

    void write(String name, byte[] content) {
        SaveFile<byte[]> file = inspected(name);
        file.write(content);
        file.backUp();
    }

    void delete(String name) {
        inspected(name).delete();
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        try {
            for (String entry : store.list()) {
                String name = nameOf(entry);
                if (name != null) {
                    names.add(name);
                }
            }
        } catch (IOException e) {
            throw new SaveException("The saves could not be listed (" + e.getMessage() + ").", e);
        }
        Collections.sort(names);
        return Collections.unmodifiableList(names);
    }

    /** Reads a blob that has not been seen yet, so that a damaged or newer one is never simply replaced. */
    private SaveFile<byte[]> inspected(String name) {
        if (!files.containsKey(name)) {
            read(name);
        }
        return fileOf(name);
    }

    private SaveFile<byte[]> fileOf(String name) {
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException(
                    "A blob's name must have 1 to " + LONGEST_NAME + " characters, but is \"" + name + "\".");
        }
        return files.computeIfAbsent(name, key -> new SaveFile<>(store, entryOf(key), format, problems));
    }

    /** Capitals are escaped too, because some file systems do not tell them from small letters. */
    private static String entryOf(String name) {
        StringBuilder entry = new StringBuilder(PREFIX);
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-') {
                entry.append(c);
            } else {
                entry.append('_').append(Format.hex(c, ESCAPE_DIGITS));
            }
        }
        return entry.append(SUFFIX).toString();
    }

    private static @Nullable String nameOf(String entry) {
        StringBuilder name = new StringBuilder();
        int at = PREFIX.length();
        while (at < entry.length() - SUFFIX.length()) {
            int character = entry.charAt(at++);
            if (character == '_') {
                character = 0;
                for (int digit = 0; digit < ESCAPE_DIGITS; digit++) {
                    character = character << 4 | Character.digit(entry.charAt(at++), 16);
                }
            }
            name.append((char) character);
        }
        boolean ours = name.length() > 0 && name.length() <= LONGEST_NAME;
        return ours && entryOf(name.toString()).equals(entry) ? name.toString() : null;
    }
}
