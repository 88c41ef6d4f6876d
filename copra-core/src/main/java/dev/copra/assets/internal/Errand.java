package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.PlatformEvent.LoadArrived;
import dev.copra.platform.internal.PlatformEvent.LoadProgressed;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The part of a job that happens outside the game's frames: it downloads, reads and parses, and then posts an event. */
final class Errand implements Runnable, AssetSource.FetchListener {
    final int number;
    final Locator locator;

    private final AssetLoader loader;
    private final @Nullable Request request;

    /** Only a source whose workers run on the game thread has groups, so this needs no lock. */
    private final Queue<String> groups = new ArrayDeque<>();

    private int groupsFetched;
    private volatile boolean cancelled;
    private volatile @Nullable Draft draft;

    Errand(AssetLoader loader, int number, Locator locator, @Nullable Request request, List<String> groups) {
        this.loader = loader;
        this.number = number;
        this.locator = locator;
        this.request = request;
        this.groups.addAll(groups);
    }

    @Override
    public void run() {
        if (cancelled) {
            return;
        }
        String unreadable = null;
        if (groups.isEmpty() && request != null) {
            loader.takeUnfetchedGroup();
            try {
                draft = Draft.parse(loader, locator, request);
            } catch (RuntimeException | Error failure) {
                draft = Draft.failed(loader, locator, failure);
                needsUnfetchedGroup();
                // A replay may find the file readable, so this failure has to travel in the event.
                boolean ofReading = failure instanceof AssetException && failure.getCause() instanceof IOException;
                unreadable = ofReading ? failure.getMessage() : null;
            }
        }
        if (groups.isEmpty()) {
            loader.post(new LoadArrived(number, unreadable));
        } else {
            locator.source().fetch(groups.element(), this);
        }
    }

    @Override
    public void progressed(float fraction) {
        if (!cancelled) {
            loader.post(new LoadProgressed(number, (groupsFetched + fraction) / (groupsFetched + groups.size())));
        }
    }

    @Override
    public void finished(@Nullable String failure) {
        String group = groups.remove();
        groupsFetched++;
        if (failure == null) {
            loader.workers.execute(this);
        } else {
            String message = "The group of assets \"" + group + "\" could not be downloaded: " + failure
                    + ". Check the connection, and try again.";
            loader.post(new LoadArrived(number, message));
        }
    }

    /** Tells whether the failure just caught came from a group not yet fetched, which the next run will fetch. */
    boolean needsUnfetchedGroup() {
        String group = loader.takeUnfetchedGroup();
        return group != null && groups.add(group);
    }

    /** Returns what the parser made, or throws what it threw. In a replay no worker has run, so it parses now. */
    Draft takeDraft() {
        Draft made = draft;
        draft = null;
        return made == null ? Draft.parse(loader, locator, Objects.requireNonNull(request)) : made.orThrow();
    }

    void cancel() {
        cancelled = true;
        draft = null;
    }
}
