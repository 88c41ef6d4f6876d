package dev.copra.saves.internal;

import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.SaveStore;
import dev.copra.saves.SaveException;
import dev.copra.saves.SaveProblem;
import dev.copra.saves.Saves;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds the saved values in memory from their first use, and gathers changes into few writes. */
public final class SaveBook implements Saves {
    private static final double WRITE_DELAY = 0.9;
    private static final double RETRY_DELAY = 10;

    /** A backup waits for a frame of its own, so that values which keep changing do not cost two writes each time. */
    private static final double BACKUP_DELAY = 30;

    private final GameThread thread;
    private final SaveFile<SortedMap<String, Object>> file;
    private final BlobShelf blobs;
    private final UserDefaults userDefaults;
    private final Consumer<String> warnings;
    private final ArrayDeque<SaveProblem> problems = new ArrayDeque<>();
    private @Nullable SortedMap<String, Object> values;
    private boolean changed;
    private double secondsUntilWrite;
    private double secondsUntilBackup;
    private boolean warned;

    public SaveBook(GameThread thread, SaveStore store, Consumer<String> warnings) {
        this.thread = thread;
        this.file = new SaveFile<>(store, "values.save", new ValuesFormat(), this::report);
        this.blobs = new BlobShelf(store, this::report);
        this.userDefaults = new UserDefaults(store);
        this.warnings = warnings;
    }

    @Override
    public boolean getBoolean(String key, boolean fallback) {
        return get(key, Boolean.class, "a boolean") instanceof Boolean value ? value : fallback;
    }

    @Override
    public int getInt(String key, int fallback) {
        long value = getLong(key, fallback);
        if (value != (int) value) {
            throw mismatch(key, value, "an int");
        }
        return (int) value;
    }

    @Override
    public long getLong(String key, long fallback) {
        return get(key, Long.class, "a whole number") instanceof Long value ? value : fallback;
    }

    @Override
    public float getFloat(String key, float fallback) {
        return (float) getDouble(key, fallback);
    }

    @Override
    public double getDouble(String key, double fallback) {
        return get(key, Number.class, "a number") instanceof Number value ? value.doubleValue() : fallback;
    }

    @Override
    public String getString(String key, String fallback) {
        return get(key, String.class, "a string") instanceof String value ? value : fallback;
    }

    @Override
    public byte[] getBytes(String key, byte[] fallback) {
        return get(key, Bytes.class, "bytes") instanceof Bytes value ? value.content() : fallback;
    }

    @Override
    public void putBoolean(String key, boolean value) {
        put(key, value);
    }

    @Override
    public void putInt(String key, int value) {
        putLong(key, value);
    }

    @Override
    public void putLong(String key, long value) {
        put(key, value);
    }

    @Override
    public void putFloat(String key, float value) {
        putDouble(key, value);
    }

    @Override
    public void putDouble(String key, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("The value to save as \"" + key + "\" must be finite, but is " + value
                    + ". Look for a division by zero in the code that computed it.");
        }
        put(key, value);
    }

    @Override
    public void putString(String key, String value) {
        put(key, Objects.requireNonNull(value, "A saved string cannot be null. To forget a value, call remove."));
    }

    @Override
    public void putBytes(String key, byte[] value) {
        put(key, Bytes.of(value));
    }

    @Override
    public List<String> keys() {
        return List.copyOf(values().keySet());
    }

    @Override
    public boolean has(String key) {
        return values().containsKey(checked(key));
    }

    @Override
    public void remove(String key) {
        if (values().remove(checked(key)) != null) {
            noteChange();
        }
    }

    @Override
    public void flush() {
        thread.check();
        write();
        file.backUp();
    }

    @Override
    public byte @Nullable [] readBlob(String name) {
        return blobs().read(name);
    }

    @Override
    public void writeBlob(String name, byte[] content) {
        blobs().write(name, Objects.requireNonNull(content, "A blob cannot be null. To forget one, call deleteBlob."));
    }

    @Override
    public void deleteBlob(String name) {
        blobs().delete(name);
    }

    @Override
    public List<String> blobNames() {
        return blobs().names();
    }

    @Override
    public boolean importUserDefault(String programName) {
        thread.check();
        return userDefaults.importOnce(programName, this::adopt);
    }

    @Override
    public void importUserDefault(byte[] xml) {
        adopt(UserDefaults.parse(xml));
    }

    /** Writes any changes and their backup, and reports a failure in place of throwing it. */
    public void flushQuietly() {
        writeQuietly();
        file.backUp();
    }

    /** Lets a frame's time pass, and writes changes that have waited long enough. */
    public void tick(double realSeconds) {
        secondsUntilWrite -= realSeconds;
        secondsUntilBackup -= realSeconds;
        if (changed && secondsUntilWrite <= 0) {
            writeQuietly();
        } else if (secondsUntilBackup <= 0) {
            file.backUp();
        }
    }

    /** Returns the oldest problem that the game has yet to hear of, or null. */
    public @Nullable SaveProblem nextProblem() {
        return problems.poll();
    }

    private void write() {
        if (changed) {
            secondsUntilWrite = RETRY_DELAY;
            if (file.isBackedUp()) {
                secondsUntilBackup = BACKUP_DELAY;
            }
            file.write(values());
            changed = false;
            warned = false;
        }
    }

    private void writeQuietly() {
        try {
            write();
        } catch (SaveException e) {
            if (!warned) {
                warned = true;
                report(new SaveProblem(SaveProblem.Kind.NOT_WRITTEN, String.valueOf(e.getMessage())));
            }
        }
    }

    private void report(SaveProblem problem) {
        warnings.accept(problem.message());
        problems.add(problem);
    }

    private void adopt(Map<String, Untyped> imported) {
        for (Map.Entry<String, Untyped> entry : imported.entrySet()) {
            if (!has(entry.getKey())) {
                put(entry.getKey(), entry.getValue());
            }
        }
        flush();
    }

    private BlobShelf blobs() {
        thread.check();
        return blobs;
    }

    private @Nullable Object get(String key, Class<?> type, String wanted) {
        Object stored = values().get(checked(key));
        Object value = stored instanceof Untyped untyped ? untyped.as(type) : stored;
        if (stored != null && !type.isInstance(value)) {
            throw mismatch(key, stored, wanted);
        }
        return value;
    }

    private void put(String key, Object value) {
        if (!value.equals(values().put(checked(key), value))) {
            noteChange();
        }
    }

    private void noteChange() {
        // Later changes do not put the write off, or a value that changes every frame would never be written.
        if (!changed) {
            changed = true;
            secondsUntilWrite = WRITE_DELAY;
        }
    }

    private SortedMap<String, Object> values() {
        thread.check();
        if (values == null) {
            SortedMap<String, Object> stored = file.read();
            values = stored != null ? stored : new TreeMap<>();
        }
        return values;
    }

    private static String checked(String key) {
        return Objects.requireNonNull(key, "The key of a saved value cannot be null.");
    }

    private static IllegalStateException mismatch(String key, Object value, String wanted) {
        return new IllegalStateException("The saved value \"" + key + "\" is the " + ValuesFormat.typeOf(value) + " "
                + value + ", which is not " + wanted + ". Read it as the type it was put as, or use another key.");
    }
}
