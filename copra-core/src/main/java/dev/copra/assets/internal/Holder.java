package dev.copra.assets.internal;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps assets in memory, for a scope, a load under way or another asset. */
final class Holder {
    final String name;

    /** The asset that holds, if it is one. */
    final @Nullable Entry dependent;

    private final AssetCache cache;
    private final Set<Entry> held = new LinkedHashSet<>();

    Holder(AssetCache cache, String name, @Nullable Entry dependent) {
        this.cache = cache;
        this.name = name;
        this.dependent = dependent;
    }

    Entry hold(Entry entry) {
        if (held.add(entry)) {
            entry.holders.add(this);
        }
        return entry;
    }

    boolean holds(Entry entry) {
        return held.contains(entry);
    }

    void holdAll(Holder other) {
        for (Entry entry : other.held) {
            hold(entry);
        }
    }

    /** Sends the GPU up to about {@code maxBytes} of what this holds, and returns how many it sent. */
    long upload(long maxBytes) {
        long sent = 0;
        for (Entry entry : held) {
            sent += entry.upload(maxBytes - sent);
        }
        return sent;
    }

    /** Tells whether this belongs to an asset that {@code holder} keeps, directly or not. */
    boolean isKeptBy(Holder holder, int search) {
        return this == holder || (dependent != null && dependent.isHeldBy(holder, search));
    }

    void dropAll() {
        for (Entry entry : held) {
            entry.holders.remove(this);
            cache.reconsider(entry);
        }
        held.clear();
    }

    /** Gives up an entry that is being evicted. An asset that is made of it cannot stay either. */
    void lose(Entry entry) {
        held.remove(entry);
        entry.holders.remove(this);
        if (dependent != null) {
            dependent.evict();
        }
    }
}
