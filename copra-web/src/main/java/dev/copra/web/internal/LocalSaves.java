package dev.copra.web.internal;

import dev.copra.platform.internal.SaveStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Storage;

/**
 * Saves in the browser's local storage, a character for each byte. Unlike IndexedDB it writes before it returns, so a
 * failure reaches the caller and a closing tab loses nothing.
 */
public final class LocalSaves implements SaveStore {
    private final String prefix;

    /** Games on one host share their storage, so each entry's key holds the game's id. */
    public LocalSaves(String gameId) {
        prefix = "copra/" + gameId + "/";
    }

    @Override
    public byte @Nullable [] read(String name) throws IOException {
        String text;
        try {
            text = Storage.getLocalStorage().getItem(prefix + name);
        } catch (RuntimeException refusal) {
            throw refused(refusal);
        }
        if (text == null) {
            return null;
        }
        byte[] content = new byte[text.length()];
        for (int i = 0; i < content.length; i++) {
            content[i] = (byte) text.charAt(i);
        }
        return content;
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        char[] text = new char[content.length];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) (content[i] & 255);
        }
        try {
            Storage.getLocalStorage().setItem(prefix + name, new String(text));
        } catch (RuntimeException refusal) {
            throw refused(refusal);
        }
    }

    @Override
    public void delete(String name) throws IOException {
        try {
            Storage.getLocalStorage().removeItem(prefix + name);
        } catch (RuntimeException refusal) {
            throw refused(refusal);
        }
    }

    @Override
    public List<String> list() throws IOException {
        List<String> names = new ArrayList<>();
        try {
            Storage storage = Storage.getLocalStorage();
            for (int i = 0; i < storage.getLength(); i++) {
                String key = storage.key(i);
                if (key.startsWith(prefix)) {
                    names.add(key.substring(prefix.length()));
                }
            }
        } catch (RuntimeException refusal) {
            throw refused(refusal);
        }
        return names;
    }

    @Override
    public String describe(String name) {
        return prefix + name + " in this browser's local storage";
    }

    private static IOException refused(RuntimeException refusal) {
        return new IOException("the browser's storage is full or turned off: " + refusal.getMessage(), refusal);
    }
}
