package dev.copra.assets.internal;

import dev.copra.assets.AssetScope;
import dev.copra.assets.AssetType;
import dev.copra.assets.Loading;
import java.util.Objects;
import java.util.function.Supplier;

/** A holder that the game can name and close. */
public final class Scope implements AssetScope {
    final Holder holder;

    private final AssetLoader loader;
    private boolean closed;

    Scope(AssetLoader loader, String name) {
        this.loader = loader;
        this.holder = new Holder(loader.cache, Objects.requireNonNull(name, "name"), null);
    }

    @Override
    public String name() {
        return holder.name;
    }

    @Override
    public <T> T load(String path, AssetType<T> type) {
        checkOpen();
        Entry entry = loader.obtain(path, type);
        // Game code in the type's builder may have closed this.
        checkOpen();
        return holder.hold(entry).value(type);
    }

    @Override
    public Loading loadInBackground() {
        checkOpen();
        return loader.startBatch(this);
    }

    @Override
    public void run(Runnable code) {
        call(() -> {
            code.run();
            return this;
        });
    }

    @Override
    public <T> T call(Supplier<T> code) {
        checkOpen();
        return loader.callIn(this, code);
    }

    @Override
    public void holdAll(AssetScope other) {
        checkOpen();
        Scope source = (Scope) other;
        if (source.loader != loader) {
            throw new IllegalArgumentException("The scope \"" + other.name() + "\" belongs to another game.");
        }
        holder.holdAll(source.holder);
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        loader.thread.check();
        if (this == loader.gameScope()) {
            throw new IllegalStateException("The game's scope cannot be closed. Load into a scene's, or a new one.");
        }
        closed = true;
        loader.forget(this);
        holder.dropAll();
    }

    @Override
    public String toString() {
        return name();
    }

    private void checkOpen() {
        loader.thread.check();
        if (closed) {
            throw new IllegalStateException("The asset scope \"" + name() + "\" is closed. Load into another one.");
        }
    }
}
