package dev.copra.platform;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One game's lasting storage, as named entries. The engine picks the names, and each is a safe file name. */
public interface SaveStore {
    /** Returns an entry's content, or null if it has never been written. */
    byte @Nullable [] read(String name) throws IOException;

    /** Replaces an entry in one step: after a failure or a crash it is wholly old or wholly new. */
    void write(String name, byte[] content) throws IOException;

    /** Says where an entry is kept, for a message. */
    String describe(String name);
}
