package dev.copra.platform.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Storage that lasts as long as this object, for runs that must leave a player's saves alone. */
public final class MemorySaveStore implements SaveStore {
    private final Map<String, byte[]> entries = new HashMap<>();

    public MemorySaveStore() {}

    @Override
    public byte @Nullable [] read(String name) {
        byte[] content = entries.get(name);
        return content == null ? null : content.clone();
    }

    @Override
    public void write(String name, byte[] content) {
        entries.put(name, content.clone());
    }

    @Override
    public void delete(String name) {
        entries.remove(name);
    }

    @Override
    public List<String> list() {
        return List.copyOf(entries.keySet());
    }

    @Override
    public String describe(String name) {
        return name + " (in memory)";
    }
}
