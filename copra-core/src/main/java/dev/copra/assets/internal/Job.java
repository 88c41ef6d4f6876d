package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The game thread's side of loading one asset, or of downloading one group. Its state changes only in a frame or by an
 * event, never because a worker has got somewhere, so a replay takes it through the same steps.
 */
final class Job {
    enum Stage {
        QUEUED,
        WORKING,
        /** Its errand is back. */
        ARRIVED,
        /** It waits for the assets that its parser prefetched. */
        WAITING,
        UPLOADING,
        OVER
    }

    /** How much of a job's progress bar its errand takes, and how much building does. */
    private static final float ERRAND_SHARE = 0.7f;

    private static final float BUILT_SHARE = 0.85f;

    final @Nullable Request request;
    final Errand errand;

    /** Keeps the asset until whoever wanted it has taken it. */
    final Holder holder;

    final List<Job> prerequisites = new ArrayList<>(0);
    Stage stage = Stage.QUEUED;

    /** Counts the batches and jobs that wait for this one. */
    int wanted;

    /** How many assets lead by references to this one, itself included. */
    int depth = 1;

    float downloaded;

    @Nullable
    Draft draft;

    @Nullable
    Entry entry;

    @Nullable
    AssetException failure;

    Job(@Nullable Request request, Errand errand, Holder holder) {
        this.request = request;
        this.errand = errand;
        this.holder = holder;
    }

    Request request() {
        return Objects.requireNonNull(request);
    }

    float progress() {
        return switch (stage) {
            case QUEUED, WORKING -> downloaded * (request == null ? 1 : ERRAND_SHARE);
            case ARRIVED, WAITING -> ERRAND_SHARE;
            case UPLOADING -> BUILT_SHARE;
            case OVER -> 1;
        };
    }

    boolean prerequisitesAreOver() {
        for (int i = 0; i < prerequisites.size(); i++) {
            if (prerequisites.get(i).stage != Stage.OVER) {
                return false;
            }
        }
        return true;
    }

    /** Returns the memory that the prerequisites have taken so far. */
    long prerequisiteBytes() {
        long bytes = 0;
        for (int i = 0; i < prerequisites.size(); i++) {
            Entry loaded = prerequisites.get(i).entry;
            bytes += loaded == null ? 0 : loaded.memoryBytes();
        }
        return bytes;
    }

    /** Tells whether this is {@code other}, or cannot end before it. */
    boolean waitsFor(Job other) {
        List<Job> reached = new ArrayList<>(List.of(this));
        Set<Job> seen = new HashSet<>(reached);
        for (int i = 0; i < reached.size(); i++) {
            for (Job next : reached.get(i).prerequisites) {
                if (seen.add(next)) {
                    reached.add(next);
                }
            }
        }
        return seen.contains(other);
    }
}
