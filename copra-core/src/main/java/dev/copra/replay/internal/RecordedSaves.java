package dev.copra.replay.internal;

import dev.copra.platform.internal.SaveStore;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes on a game's storage, and notes each failure by the number of its call within the step. */
final class RecordedSaves implements SaveStore {
    private final SaveStore store;
    private final Consumer<Answer> answers;
    private int calls;

    RecordedSaves(SaveStore store, Consumer<Answer> answers) {
        this.store = store;
        this.answers = answers;
    }

    /** Returns every entry that can be read. The game's own failure to read one is noted when it happens. */
    static SortedMap<String, byte[]> contentOf(SaveStore store) {
        SortedMap<String, byte[]> entries = new TreeMap<>();
        for (String name : namesIn(store)) {
            byte[] content = contentOrNull(store, name);
            if (content != null) {
                entries.put(name, content);
            }
        }
        return entries;
    }

    void beginStep() {
        calls = 0;
    }

    @Override
    public byte @Nullable [] read(String name) throws IOException {
        calls++;
        try {
            return store.read(name);
        } catch (IOException e) {
            throw noted(e);
        }
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        calls++;
        try {
            store.write(name, content);
        } catch (IOException e) {
            throw noted(e);
        }
    }

    @Override
    public void delete(String name) throws IOException {
        calls++;
        try {
            store.delete(name);
        } catch (IOException e) {
            throw noted(e);
        }
    }

    @Override
    public List<String> list() throws IOException {
        calls++;
        try {
            return store.list();
        } catch (IOException e) {
            throw noted(e);
        }
    }

    @Override
    public byte @Nullable [] readUserDefault(String programName) throws IOException {
        calls++;
        try {
            byte[] content = store.readUserDefault(programName);
            if (content != null) {
                answers.accept(new Answer(Answer.Kind.USER_DEFAULT, programName, content));
            }
            return content;
        } catch (IOException e) {
            throw noted(e);
        }
    }

    @Override
    public String describe(String name) {
        return store.describe(name);
    }

    private IOException noted(IOException failure) {
        answers.accept(Answer.of(Answer.Kind.STORAGE_FAILED, Integer.toString(calls), failure.getMessage()));
        return failure;
    }

    private static List<String> namesIn(SaveStore store) {
        try {
            return store.list();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    private static byte @Nullable [] contentOrNull(SaveStore store, String name) {
        try {
            return store.read(name);
        } catch (IOException unreadable) {
            return null;
        }
    }
}
