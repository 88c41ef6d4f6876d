package dev.copra.saves.internal;

import dev.copra.math.internal.GameThread;
import dev.copra.platform.SaveStore;
import dev.copra.saves.SaveException;
import dev.copra.saves.Saves;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds the saved values in memory from their first use, and gathers changes into few writes. */
public final class SaveBook implements Saves {
    private static final double WRITE_DELAY = 0.9;
    private static final double RETRY_DELAY = 10;

    private final GameThread thread;
    private final SaveFile file;
    private final Consumer<String> warnings;
    private @Nullable SortedMap<String, Object> values;
    private boolean changed;
    private double secondsUntilWrite;
    private boolean warned;

    public SaveBook(GameThread thread, SaveStore store, Consumer<String> warnings) {
        this.thread = thread;
        this.file = new SaveFile(store, warnings);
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
    public boolean contains(String key) {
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
        if (changed) {
            secondsUntilWrite = RETRY_DELAY;
            file.write(values());
            changed = false;
            warned = false;
        }
    }

    /** Writes any changes, and turns a failure into a warning, given once until a write succeeds. */
    public void flushQuietly() {
        try {
            flush();
        } catch (SaveException e) {
            if (!warned) {
                warned = true;
                warnings.accept(String.valueOf(e.getMessage()));
            }
        }
    }

    /** Lets a frame's time pass, and writes changes that have waited long enough. */
    public void tick(double realSeconds) {
        if (changed) {
            secondsUntilWrite -= realSeconds;
            if (secondsUntilWrite <= 0) {
                flushQuietly();
            }
        }
    }

    private @Nullable Object get(String key, Class<?> type, String wanted) {
        Object value = values().get(checked(key));
        if (value != null && !type.isInstance(value)) {
            throw mismatch(key, value, wanted);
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
            values = file.read();
        }
        return values;
    }

    private static String checked(String key) {
        return Objects.requireNonNull(key, "The key of a saved value cannot be null.");
    }

    private static IllegalStateException mismatch(String key, Object value, String wanted) {
        return new IllegalStateException("The saved value \"" + key + "\" is the " + SaveFormat.typeOf(value) + " "
                + value + ", which is not " + wanted + ". Read it as the type it was put as, or use another key.");
    }
}
