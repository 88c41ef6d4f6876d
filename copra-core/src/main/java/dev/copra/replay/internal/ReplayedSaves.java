package dev.copra.replay.internal;

import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.SaveStore;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Storage in memory that starts as the recorded run's did, and fails where that failed. */
final class ReplayedSaves implements SaveStore {
    private final Steps step;
    private SaveStore store;
    private boolean live;
    private int calls;

    ReplayedSaves(Map<String, byte[]> initial, Steps step) {
        this.step = step;
        var memory = new MemorySaveStore();
        initial.forEach(memory::write);
        store = memory;
    }

    void beginStep() {
        calls = 0;
    }

    /** Returns every entry, and counts as no call of the game's. */
    Map<String, byte[]> content() {
        return RecordedSaves.contentOf(store);
    }

    void goLive(SaveStore real) {
        live = true;
        store = real;
    }

    @Override
    public byte @Nullable [] read(String name) throws IOException {
        failAsRecorded();
        return store.read(name);
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        failAsRecorded();
        store.write(name, content);
    }

    @Override
    public void delete(String name) throws IOException {
        failAsRecorded();
        store.delete(name);
    }

    @Override
    public List<String> list() throws IOException {
        failAsRecorded();
        return store.list();
    }

    @Override
    public byte @Nullable [] readUserDefault(String programName) throws IOException {
        if (live) {
            return store.readUserDefault(programName);
        }
        failAsRecorded();
        Answer found = step.takeAnswer(Answer.Kind.USER_DEFAULT, programName);
        return found == null ? null : found.content();
    }

    @Override
    public String describe(String name) {
        return store.describe(name);
    }

    private void failAsRecorded() throws IOException {
        Answer failure = live ? null : step.takeAnswer(Answer.Kind.STORAGE_FAILED, Integer.toString(++calls));
        if (failure != null) {
            throw new IOException(failure.text());
        }
    }
}
