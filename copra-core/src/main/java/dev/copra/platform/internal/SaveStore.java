package dev.copra.platform.internal;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game's lasting storage, as named entries. The engine picks the names, and each is a safe file name. */
public interface SaveStore {
    /** Returns an entry's content, or null if it has never been written. */
    byte @Nullable [] read(String name) throws IOException;

    /** Replaces an entry in one step: after a failure or a crash it is wholly old or wholly new. */
    void write(String name, byte[] content) throws IOException;

    /** Deletes an entry, if there is one. */
    void delete(String name) throws IOException;

    /** Returns the entries' names in any order. Others may be among them. */
    List<String> list() throws IOException;

    /** Returns the file in which a Cocos2d-x program of this name kept its values on this device, or null. */
    default byte @Nullable [] readUserDefault(String programName) throws IOException {
        return read("UserDefault.xml");
    }

    /** Says where an entry is kept, for a message. */
    String describe(String name);
}
