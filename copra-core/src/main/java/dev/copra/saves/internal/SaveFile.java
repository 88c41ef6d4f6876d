package dev.copra.saves.internal;

import dev.copra.platform.internal.FileContent;
import dev.copra.platform.internal.SaveStore;
import dev.copra.saves.SaveException;
import dev.copra.saves.SaveProblem;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One entry and its backup. The entry is only ever replaced if what it held was understood, or was copied aside. */
final class SaveFile<T> {
    private final SaveStore store;
    private final String name;
    private final String backupName;
    private final Format<T> format;
    private final Consumer<SaveProblem> problems;
    private @Nullable String whyReadOnly;
    private byte @Nullable [] notBackedUp;

    SaveFile(SaveStore store, String name, Format<T> format, Consumer<SaveProblem> problems) {
        this.store = store;
        this.name = name;
        this.backupName = name + ".backup";
        this.format = format;
        this.problems = problems;
    }

    /** Returns what is stored, or null if there is nothing or it cannot be had. Trouble is reported, not thrown. */
    @Nullable
    T read() {
        try {
            return readOrRecover();
        } catch (OutOfMemoryError e) {
            leaveAlone("is too large for the memory that the game has. Give the game more.");
            return null;
        }
    }

    private @Nullable T readOrRecover() {
        byte[] content;
        try {
            content = store.read(name);
        } catch (IOException e) {
            leaveAlone("could not be read (" + e.getMessage() + "). Put that right and start the game again.");
            return null;
        }
        whyReadOnly = null;
        if (content == null) {
            return null;
        }
        if (isNewer(content)) {
            leaveAlone(describeNewer(content));
            return null;
        }
        try {
            return format.decode(content);
        } catch (IllegalArgumentException damage) {
            return recover(content, "is damaged: " + damage.getMessage() + ".");
        }
    }

    void write(T value) {
        requireWritable();
        byte[] content = format.encode(value);
        try {
            // What is too large to be read back must not replace what is there.
            FileContent.checkSize(content.length);
            store.write(name, content);
        } catch (IOException e) {
            throw failure("written", e);
        }
        notBackedUp = content;
    }

    boolean isBackedUp() {
        return notBackedUp == null;
    }

    /** Copies what was last written to the backup. */
    void backUp() {
        if (notBackedUp != null) {
            writeSpare(backupName, notBackedUp);
            notBackedUp = null;
        }
    }

    void delete() {
        requireWritable();
        try {
            store.delete(backupName);
            store.delete(name);
        } catch (IOException e) {
            throw failure("deleted", e);
        }
    }

    private @Nullable T recover(byte[] damaged, String fault) {
        byte[] backup;
        String kept;
        try {
            backup = store.read(backupName);
        } catch (IOException e) {
            leaveAlone(fault + " Its backup could not be read (" + e.getMessage() + "). Put that right.");
            return null;
        }
        if (backup != null && isNewer(backup)) {
            // Starting from the defaults would soon overwrite the only good copy.
            leaveAlone(fault + " Its backup " + describeNewer(backup));
            return null;
        }
        T good = backup == null ? null : decodeOrNull(backup);
        try {
            kept = "The save " + store.describe(name) + " " + fault + " It is kept as "
                    + store.describe(keepCopy(damaged));
        } catch (IOException e) {
            leaveAlone(fault + " No copy could be kept (" + e.getMessage() + "), so move it away yourself.");
            return good;
        }
        if (backup != null && good != null) {
            writeSpare(name, backup);
            problems.accept(new SaveProblem(SaveProblem.Kind.RESTORED, kept + ", and the last good one is used."));
        } else {
            problems.accept(new SaveProblem(SaveProblem.Kind.LOST, kept + ", and the game starts from its defaults."));
        }
        return good;
    }

    private boolean isNewer(byte[] content) {
        return format.versionOf(content) > Format.VERSION;
    }

    private String describeNewer(byte[] content) {
        return "is in format " + format.versionOf(content) + ", from a newer version of the game. Update the game.";
    }

    private @Nullable T decodeOrNull(byte[] content) {
        try {
            return format.decode(content);
        } catch (IllegalArgumentException alsoDamaged) {
            return null;
        }
    }

    /** Writes a second copy of what is safe in the other entry, so a failure loses nothing. */
    private void writeSpare(String entry, byte[] content) {
        try {
            store.write(entry, content);
        } catch (IOException ignored) {
            // The next write that matters will meet the same trouble, and report it.
        }
    }

    private String keepCopy(byte[] content) throws IOException {
        for (int number = 1; ; number++) {
            String copy = name + ".damaged-" + number;
            byte[] earlier = store.read(copy);
            if (earlier == null) {
                store.write(copy, content);
            }
            if (earlier == null || Arrays.equals(earlier, content)) {
                return copy;
            }
        }
    }

    private void leaveAlone(String fault) {
        String why = "The save " + store.describe(name) + " " + fault;
        if (!why.equals(whyReadOnly)) {
            whyReadOnly = why;
            problems.accept(new SaveProblem(SaveProblem.Kind.UNREADABLE, why + " Until then nothing is saved there."));
        }
    }

    private void requireWritable() {
        if (whyReadOnly != null) {
            throw new SaveException("Nothing was saved. " + whyReadOnly, null);
        }
    }

    private SaveException failure(String verb, IOException cause) {
        return new SaveException(
                "The save " + store.describe(name) + " could not be " + verb + " (" + cause.getMessage()
                        + "). Check that there is free space and that writing there is allowed.",
                cause);
    }
}
