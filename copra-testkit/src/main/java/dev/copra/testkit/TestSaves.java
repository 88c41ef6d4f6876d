package dev.copra.testkit;

import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.SaveStore;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Storage in memory that a test can fill up. */
final class TestSaves implements SaveStore {
    private final MemorySaveStore memory = new MemorySaveStore();
    boolean full;

    void replaceAll(Map<String, byte[]> entries) {
        memory.list().forEach(memory::delete);
        entries.forEach(memory::write);
    }

    @Override
    public byte @Nullable [] read(String name) {
        return memory.read(name);
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        if (full) {
            throw new IOException("the storage is full");
        }
        memory.write(name, content);
    }

    @Override
    public void delete(String name) {
        memory.delete(name);
    }

    @Override
    public List<String> list() {
        return memory.list();
    }

    @Override
    public String describe(String name) {
        return memory.describe(name);
    }
}
