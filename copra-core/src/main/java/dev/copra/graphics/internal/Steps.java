package dev.copra.graphics.internal;

import dev.copra.math.internal.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The outline of a draw order: runs of quad batches, of particle batches and of drawings, and the sections around them. */
public final class Steps {
    private final List<Step> pool = new ArrayList<>();
    private final IntList openSections = new IntList();
    private int size;
    private int quadBatches;

    /** The last step, while more of its kind can join it. */
    private @Nullable Step openRun;

    Steps() {}

    public int size() {
        return size;
    }

    public Step get(int index) {
        return pool.get(index);
    }

    void clear() {
        for (int i = 0; i < size; i++) {
            pool.get(i).section = null;
        }
        openSections.truncate(0);
        size = 0;
        quadBatches = 0;
        openRun = null;
    }

    /** Adds the quad batches before {@code until} that no step has yet. */
    void addQuadBatches(int until) {
        if (until > quadBatches) {
            add(Kind.QUADS, quadBatches, until);
            quadBatches = until;
        }
    }

    void addDrawing() {
        runOf(Kind.MESH).drawings++;
    }

    boolean endsWithParticles() {
        return openRun != null && openRun.kind == Kind.PARTICLES;
    }

    /** Like {@link #addQuadBatches}, for batches of particles. */
    void addParticleBatches(int until) {
        runOf(Kind.PARTICLES).until = until;
        quadBatches = until;
    }

    void open(Section section) {
        openSections.add(size);
        add(Kind.SECTION, size + 1, size + 1).section = section;
    }

    void endShapes() {
        pool.get(openSections.get(openSections.size() - 1)).from = size;
        openRun = null;
    }

    void close() {
        pool.get(openSections.removeLast()).until = size;
        openRun = null;
    }

    private Step runOf(Kind kind) {
        Step run = openRun != null && openRun.kind == kind ? openRun : add(kind, quadBatches, quadBatches);
        openRun = run;
        return run;
    }

    private Step add(Kind kind, int from, int until) {
        if (size == pool.size()) {
            pool.add(new Step());
        }
        Step step = pool.get(size++);
        step.kind = kind;
        step.from = from;
        step.until = until;
        step.drawings = 0;
        openRun = null;
        return step;
    }

    /** What a step's range counts. */
    public enum Kind {
        /** Batches of the draw order. */
        QUADS,
        /** Batches of the draw order whose slots are those of a {@link ParticleBlock}. */
        PARTICLES,
        /** Batches of the mesh. */
        MESH,
        /** The steps of its content. A mask's shapes are the steps between it and those. */
        SECTION
    }

    /** One thing to do. */
    public static final class Step {
        Kind kind = Kind.QUADS;
        int from;
        int until;
        int drawings;

        @Nullable
        Section section;

        public Kind kind() {
            return kind;
        }

        public int from() {
            return from;
        }

        public int until() {
            return until;
        }

        public Section section() {
            return Objects.requireNonNull(section);
        }
    }
}
