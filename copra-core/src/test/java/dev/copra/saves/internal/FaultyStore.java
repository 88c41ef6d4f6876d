package dev.copra.saves.internal;

import dev.copra.platform.internal.SaveStore;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

final class FaultyStore implements SaveStore {
    final Map<String, byte[]> entries = new TreeMap<>();
    boolean readable = true;
    boolean writable = true;
    int writes;

    @Override
    public byte[] read(String name) throws IOException {
        if (!readable) {
            throw new IOException("locked");
        }
        return entries.get(name);
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        writes++;
        if (!writable) {
            throw new IOException("disk full");
        }
        entries.put(name, content);
    }

    @Override
    public void delete(String name) throws IOException {
        if (!writable) {
            throw new IOException("read-only");
        }
        entries.remove(name);
    }

    @Override
    public List<String> list() {
        return List.copyOf(entries.keySet());
    }

    @Override
    public String describe(String name) {
        return "store/" + name;
    }
}
