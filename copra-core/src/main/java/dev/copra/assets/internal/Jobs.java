package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.internal.Job.Stage;
import dev.copra.math.internal.Limit;
import dev.copra.platform.internal.PlatformEvent.LoadArrived;
import dev.copra.platform.internal.PlatformEvent.LoadProgressed;
import dev.copra.platform.internal.Readings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes assets through their stages in the background, one job for each however many want it. */
final class Jobs {
    /** A 1024 by 1024 picture. Even a slow phone's bus moves this in a few milliseconds. */
    static final long UPLOAD_BYTES_PER_FRAME = 4 << 20;

    /** Keeps decoding from running far ahead of uploading, which would hold every picture on the heap at once. */
    private static final int MAX_UNDER_WAY = 8;

    private final AssetLoader loader;
    private final List<Job> unfinished = new ArrayList<>();
    private final Map<Request.Key, Job> byAsset = new HashMap<>();
    private final Map<Integer, Job> working = new HashMap<>();
    private int jobCount;
    private long uploadBudget;

    Jobs(AssetLoader loader) {
        this.loader = loader;
    }

    /** Returns the job that loads an asset. The caller must {@link #abandon} it when done. */
    Job load(Request request, Locator locator) {
        Job job = byAsset.get(request.key());
        if (job == null) {
            job = add(request, locator, List.of());
            byAsset.put(request.key(), job);
        }
        job.wanted++;
        return job;
    }

    Job download(List<String> groups, Locator locator) {
        Job job = add(null, locator, groups);
        job.wanted++;
        return job;
    }

    /** Says that one fewer waits for a job. With none left it stops, and lets go of what it made. */
    void abandon(Job job) {
        if (--job.wanted == 0) {
            end(job);
            job.holder.dropAll();
        }
    }

    void progressed(LoadProgressed event) {
        Job job = working.get(event.job());
        if (job != null) {
            job.downloaded = event.fraction();
        }
    }

    void arrived(LoadArrived event) {
        Job job = working.remove(event.job());
        if (job != null) {
            job.stage = Stage.ARRIVED;
            job.failure = event.failure() == null ? null : new AssetException(event.failure());
        }
    }

    /** Takes each job as far as it can go in this frame. It needs the GL context. */
    void advance() {
        uploadBudget = UPLOAD_BYTES_PER_FRAME;
        int underWay = 0;
        for (int i = 0; i < unfinished.size(); i++) {
            Job job = unfinished.get(i);
            advance(job);
            underWay += job.stage == Stage.WORKING || job.stage == Stage.UPLOADING ? 1 : 0;
        }
        int kept = 0;
        for (int i = 0; i < unfinished.size(); i++) {
            Job job = unfinished.get(i);
            if (job.stage == Stage.QUEUED && underWay < MAX_UNDER_WAY) {
                underWay++;
                dispatch(job);
            }
            if (job.stage != Stage.OVER) {
                unfinished.set(kept++, job);
            }
        }
        while (unfinished.size() > kept) {
            unfinished.remove(unfinished.size() - 1);
        }
    }

    private Job add(@Nullable Request request, Locator locator, List<String> groups) {
        Errand errand = new Errand(loader, ++jobCount, locator, request, groups);
        Job job = new Job(request, errand, new Holder(loader.cache, "a load under way", null));
        unfinished.add(job);
        if (request != null) {
            takeIfLoaded(job);
        }
        return job;
    }

    private void dispatch(Job job) {
        if (job.request != null && takeIfLoaded(job)) {
            return;
        }
        job.stage = Stage.WORKING;
        working.put(job.errand.number, job);
        loader.workers.execute(job.errand);
    }

    private void advance(Job job) {
        loader.takeUnfetchedGroup();
        try {
            if (job.stage == Stage.ARRIVED) {
                receive(job);
            }
            if (job.stage == Stage.WAITING) {
                Entry.checkMemory(job.request(), job.prerequisiteBytes());
            }
            if (job.stage == Stage.WAITING && job.prerequisitesAreOver() && !takeIfLoaded(job)) {
                build(job);
            }
            if (job.stage == Stage.UPLOADING) {
                upload(job);
            }
        } catch (AssetException failure) {
            if (job.stage != Stage.OVER && job.errand.needsUnfetchedGroup()) {
                job.stage = Stage.QUEUED;
            } else {
                job.failure = failure;
                job.holder.dropAll();
                end(job);
            }
        }
    }

    private void receive(Job job) {
        if (job.request == null || job.failure != null) {
            end(job);
        } else if (!takeIfLoaded(job)) {
            Draft draft = job.errand.takeDraft();
            job.draft = draft;
            job.stage = Stage.WAITING;
            for (Request prefetch : draft.prefetches) {
                // A circle of references, or too long a chain of them, is left for the builder to report.
                Job known = byAsset.get(prefetch.key());
                if (known == null ? Limit.REFERENCE_CHAIN.allows(job.depth + 1) : !known.waitsFor(job)) {
                    Job needed = load(prefetch, draft.locator);
                    needed.depth = Math.max(needed.depth, job.depth + 1);
                    job.prerequisites.add(needed);
                }
            }
        }
    }

    /** The game may have loaded the asset itself in the meantime. */
    private boolean takeIfLoaded(Job job) {
        Entry entry = loader.cache.find(job.request());
        if (entry == null || !entry.isBuilt()) {
            return false;
        }
        take(job, entry);
        return true;
    }

    private void build(Job job) {
        Entry entry = loader.cache.build(job.request(), Objects.requireNonNull(job.draft));
        // The builder is game code, and may have cancelled the load.
        if (job.stage != Stage.OVER) {
            take(job, entry);
        }
    }

    private static void take(Job job, Entry entry) {
        job.entry = job.holder.hold(entry);
        job.draft = null;
        job.stage = Stage.UPLOADING;
    }

    private void upload(Job job) {
        if (uploadBudget > 0) {
            long sent = Objects.requireNonNull(job.entry).upload(uploadBudget);
            uploadBudget -= loader.readings.take(Readings.Kind.UPLOADED_AHEAD, sent);
            if (uploadBudget > 0) {
                end(job);
            }
        }
    }

    private void end(Job job) {
        job.stage = Stage.OVER;
        job.draft = null;
        job.errand.cancel();
        working.remove(job.errand.number);
        if (job.request != null) {
            byAsset.remove(job.request.key(), job);
        }
        while (!job.prerequisites.isEmpty()) {
            abandon(job.prerequisites.remove(job.prerequisites.size() - 1));
        }
    }
}
