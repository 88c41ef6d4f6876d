package dev.copra.saves.internal;

import dev.copra.platform.SaveStore;
import dev.copra.saves.SaveException;
import java.io.IOException;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The entry that holds the values. It is only ever replaced if what it held was understood, or was copied aside. */
final class SaveFile {
    private static final String NAME = "values.save";

    private final SaveStore store;
    private final Consumer<String> warnings;
    private @Nullable String whyReadOnly;

    SaveFile(SaveStore store, Consumer<String> warnings) {
        this.store = store;
        this.warnings = warnings;
    }

    /** Returns the stored values. If they cannot be had, it warns and returns none. */
    SortedMap<String, Object> read() {
        try {
            byte[] content = store.read(NAME);
            return content == null ? new TreeMap<>() : decode(content);
        } catch (IOException e) {
            return leaveAlone("could not be read (" + e.getMessage() + "). Put that right and start the game again.");
        }
    }

    void write(SortedMap<String, Object> values) {
        if (whyReadOnly != null) {
            throw new SaveException("Nothing was saved. " + whyReadOnly, null);
        }
        try {
            store.write(NAME, SaveFormat.encode(values));
        } catch (IOException e) {
            throw new SaveException(
                    "The save " + store.describe(NAME) + " could not be written (" + e.getMessage()
                            + "). Check that there is free space and that writing there is allowed.",
                    e);
        }
    }

    private SortedMap<String, Object> decode(byte[] content) {
        int version = SaveFormat.versionOf(content);
        if (version > SaveFormat.VERSION) {
            return leaveAlone("is in format " + version + ", from a newer version of the game. Update the game.");
        }
        try {
            return SaveFormat.decode(content);
        } catch (IllegalArgumentException damage) {
            return startAfresh(content, "is damaged: " + damage.getMessage() + ".");
        }
    }

    private SortedMap<String, Object> startAfresh(byte[] content, String fault) {
        try {
            String copy = keepCopy(content);
            warnings.accept("The save " + store.describe(NAME) + " " + fault + " It is kept as " + store.describe(copy)
                    + ", and the game starts from its defaults.");
            return new TreeMap<>();
        } catch (IOException e) {
            return leaveAlone(fault + " No copy could be kept (" + e.getMessage() + "), so move it away yourself.");
        }
    }

    private String keepCopy(byte[] content) throws IOException {
        for (int number = 1; ; number++) {
            String name = NAME + ".damaged-" + number;
            byte[] earlier = store.read(name);
            if (earlier == null) {
                store.write(name, content);
            }
            if (earlier == null || Arrays.equals(earlier, content)) {
                return name;
            }
        }
    }

    private SortedMap<String, Object> leaveAlone(String fault) {
        whyReadOnly = "The save " + store.describe(NAME) + " " + fault;
        warnings.accept(whyReadOnly + " Until then the game starts from its defaults and saves nothing.");
        return new TreeMap<>();
    }
}
