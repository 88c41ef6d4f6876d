package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetType;
import dev.copra.assets.Loading;
import dev.copra.time.FloatConsumer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a game asked for in one load, and whom to tell. */
public final class Batch implements Loading {
    private static final float NEARLY_DONE = 0.99f;

    final Scope scope;

    private final AssetLoader loader;
    private final List<Item> items = new ArrayList<>();
    private final List<FloatConsumer> progressListeners = new ArrayList<>();
    private final List<Runnable> doneListeners = new ArrayList<>();
    private final List<Consumer<AssetException>> failureListeners = new ArrayList<>();
    private float progress;
    private boolean finished;
    private boolean cancelled;

    Batch(AssetLoader loader, Scope scope) {
        this.loader = loader;
        this.scope = scope;
    }

    @Override
    public Loading add(AssetType<?> type, String... paths) {
        checkActive();
        Locator locator = loader.locator();
        Recipe<?, ?> recipe = Recipe.of(type);
        for (String path : paths) {
            addItem(() -> loader.jobs.load(new Request(locator.locate(path), recipe), locator));
        }
        return this;
    }

    @Override
    public Loading download(String group) {
        checkActive();
        Locator locator = loader.locator();
        addItem(() -> loader.jobs.download(locator.groupsNamed(group), locator));
        return this;
    }

    @Override
    public Loading onProgress(FloatConsumer listener) {
        return listen(progressListeners, listener);
    }

    @Override
    public Loading onFinish(Runnable listener) {
        return listen(doneListeners, listener);
    }

    @Override
    public Loading onFailure(Consumer<AssetException> listener) {
        return listen(failureListeners, listener);
    }

    @Override
    public float progress() {
        return progress;
    }

    @Override
    public List<AssetException> failures() {
        List<AssetException> failures = new ArrayList<>();
        for (Item item : items) {
            if (item.failure != null) {
                failures.add(item.failure);
            }
        }
        return List.copyOf(failures);
    }

    @Override
    public boolean isActive() {
        return !finished && !cancelled;
    }

    @Override
    public void cancel() {
        loader.thread.check();
        cancelled = true;
        for (Item item : items) {
            item.letGo();
        }
    }

    /** Hands what has arrived to the scope, and tells the listeners. */
    void update() {
        float sum = 0;
        boolean waiting = false;
        for (int i = 0; i < items.size(); i++) {
            Job job = items.get(i).collect();
            sum += job == null ? 1 : job.progress();
            waiting |= job != null;
        }
        finished = !waiting;
        float reached = finished ? 1 : Math.min(NEARLY_DONE, sum / items.size());
        if (reached > progress) {
            progress = reached;
            for (int i = 0; i < progressListeners.size() && !cancelled; i++) {
                progressListeners.get(i).accept(reached);
            }
        }
        if (finished) {
            announceEnd();
        }
    }

    private void announceEnd() {
        List<AssetException> failures = failures();
        if (failures.isEmpty()) {
            for (int i = 0; i < doneListeners.size() && !cancelled; i++) {
                doneListeners.get(i).run();
            }
        } else if (failureListeners.isEmpty() && !cancelled) {
            throw failures.get(0);
        } else {
            for (int i = 0; i < failureListeners.size() && !cancelled; i++) {
                failureListeners.get(i).accept(failures.get(0));
            }
        }
    }

    private void addItem(Supplier<Job> start) {
        Item item = new Item();
        try {
            item.job = start.get();
        } catch (AssetException missing) {
            item.failure = missing;
        }
        items.add(item);
    }

    private <L> Loading listen(List<L> listeners, L listener) {
        checkActive();
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    private void checkActive() {
        loader.thread.check();
        if (!isActive()) {
            throw new IllegalStateException("This load is over. Start another with loadInBackground().");
        }
    }

    private final class Item {
        private @Nullable Job job;
        private @Nullable AssetException failure;

        /** Takes the job's outcome if it has one. Otherwise returns the job. */
        @Nullable
        Job collect() {
            if (job != null && job.stage == Job.Stage.OVER) {
                failure = job.failure;
                scope.holder.holdAll(job.holder);
                letGo();
            }
            return job;
        }

        void letGo() {
            if (job != null) {
                loader.jobs.abandon(job);
                job = null;
            }
        }
    }
}
