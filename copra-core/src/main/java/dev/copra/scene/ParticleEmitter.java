package dev.copra.scene;

import dev.copra.assets.AssetException;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.DrawOrder;
import dev.copra.graphics.internal.ParticleBlock;
import dev.copra.math.Rng;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Require;
import dev.copra.math.internal.Rgba;
import dev.copra.particles.ParticleEffect;
import dev.copra.particles.internal.Emission;
import dev.copra.particles.internal.Recipe;
import dev.copra.particles.internal.SwarmQuads;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays a {@link ParticleEffect} from its position, starting in its first frame. Turning or scaling it aims or resizes the
 * effect, and its colour and opacity tint every particle.
 *
 * <p>It moves its particles after the frame's ordinary updates, and takes its chances from a seed that it draws from
 * {@link Director#random} when it is made.
 */
public final class ParticleEmitter extends DrawableNode {
    /** What particles stay with once they are born. */
    public enum PositionType {
        /** The scene: whatever moves the emitter leaves a trail. This is the default. */
        FREE,
        /** The emitter's parent, such as a level that scrolls. */
        RELATIVE,
        /** The emitter, with which they all move, turn and scale. */
        GROUPED
    }

    private static final int AFTER_ORDINARY_UPDATES = 1;

    private final Recipe recipe;
    private final SpriteFrame frame;
    private final Emission emission;
    private final Matrix placement = new Matrix();
    private final Matrix groupTransform = new Matrix();
    private PositionType positionType = PositionType.FREE;
    private boolean autoRemove;
    private int waitingBurst;

    private @Nullable SwarmQuads quads;
    private int group;
    private boolean quadsStale;

    /**
     * Plays a Particle Designer file among the game's assets. The position in the file is not used.
     *
     * @throws AssetException if the file or its picture is missing or broken
     */
    public ParticleEmitter(String path) {
        this(Director.current().assets().load(path, ParticleEffect.TYPE));
    }

    public ParticleEmitter(ParticleEffect effect) {
        recipe = (Recipe) Objects.requireNonNull(effect, "effect");
        frame = stage.checkDrawable(
                recipe.frame != null
                        ? recipe.frame
                        : stage.particleShapes.frameOf(
                                recipe.shape, getDirector().textures()));
        Rng seeds = getDirector().random();
        emission = new Emission(recipe, new Rng(seeds.nextInt(Integer.MAX_VALUE)));
        setBlendMode(recipe.blend);
        watchSight(sight -> writeRecords());
    }

    public ParticleEffect getEffect() {
        return recipe;
    }

    /** Chooses what particles stay with. A change removes those that are alive. */
    public void setPositionType(PositionType type) {
        if (Objects.requireNonNull(type, "type") != positionType) {
            clear();
            positionType = type;
            if (isEmitting()) {
                start();
            }
        }
    }

    public PositionType getPositionType() {
        return positionType;
    }

    /** Has the emitter remove itself from its parent once it {@linkplain #isFinished has finished}. */
    public void setAutoRemove(boolean remove) {
        stage.checkThread();
        autoRemove = remove;
    }

    public boolean isAutoRemove() {
        return autoRemove;
    }

    /** Changes how many particles are born each second, as for an engine's throttle. */
    public void setRate(float perSecond) {
        stage.checkThread();
        emission.setRate(perSecond == Float.POSITIVE_INFINITY ? perSecond : Require.notNegative(perSecond, "rate"));
    }

    public float getRate() {
        return emission.rate();
    }

    /** Plays the effect from its beginning. Particles that are alive carry on. */
    public void start() {
        stage.checkThread();
        emission.start();
    }

    /** Ends the births. Particles that are alive carry on. */
    public void stop() {
        stage.checkThread();
        emission.stop();
    }

    /** Removes every particle. More are born if the emitter has not stopped. */
    public void clear() {
        stage.checkThread();
        emission.clear();
        waitingBurst = 0;
        quadsStale = true;
    }

    /**
     * Adds particles at once, as many as there is room for, even when stopped. An emitter that is not running yet adds them
     * in its first frame.
     */
    public void burst(int count) {
        stage.checkThread();
        int wanted = Math.min(Require.atLeast(0, count, "count"), recipe.maxParticles);
        if (isRunning()) {
            emission.burst(wanted, toParticleSpace(this));
            quadsStale = true;
        } else {
            waitingBurst = Math.min(waitingBurst + wanted, recipe.maxParticles);
        }
    }

    /** Tells whether particles are still being born: the duration is not over, and the emitter has not been stopped. */
    public boolean isEmitting() {
        return emission.isEmitting();
    }

    /** Tells whether the births are over and the last particle has died. */
    public boolean isFinished() {
        return !isEmitting() && getParticleCount() == 0 && waitingBurst == 0;
    }

    public int getParticleCount() {
        return emission.swarm().count();
    }

    @Override
    protected void onEnter() {
        scheduleUpdate(AFTER_ORDINARY_UPDATES);
    }

    @Override
    protected void update(float dt) {
        if (!isFinished()) {
            emission.advance(dt, toParticleSpace(this));
            quadsStale = true;
        }
        if (waitingBurst > 0) {
            emission.burst(waitingBurst, toParticleSpace(this));
            waitingBurst = 0;
        }
        if (autoRemove && isFinished()) {
            removeFromParent();
        } else if (getScaleX() * getScaleY() == 0) {
            // An emitter that has shrunk to nothing gets no sight, but what it left behind is still there to see.
            writeRecords();
        }
    }

    @Override
    void acquireRecords() {
        group = stage.groups.allocate(Staging.groupAround(this));
        var block = new ParticleBlock(stage.quads, recipe.maxParticles, stage.checkDrawable(frame), recipe.aspect);
        block.setGroup(group, getBlendMode());
        quads = new SwarmQuads(emission.swarm(), block);
        quadsStale = true;
        writeGroup();
    }

    @Override
    void releaseRecords() {
        Objects.requireNonNull(quads).block().free();
        quads = null;
        stage.groups.free(group);
    }

    @Override
    void addTo(DrawOrder order) {
        Objects.requireNonNull(quads).block().addTo(order, getBlendMode());
    }

    @Override
    int slotCount() {
        return quads == null ? 0 : quads.block().count();
    }

    @Override
    int slotOf(int quad) {
        return Objects.requireNonNull(quads).block().slotOf(quad);
    }

    @Override
    void onBlendChanged() {
        if (quads != null) {
            quads.block().setGroup(group, getBlendMode());
        }
    }

    @Override
    void onTintChanged() {
        if (quads != null) {
            writeGroup();
        }
        super.onTintChanged();
    }

    private void writeRecords() {
        if (quads == null) {
            return;
        }
        if (quadsStale) {
            quadsStale = false;
            quads.write();
        }
        if (!toParentSpace().isSameAs(groupTransform)) {
            writeGroup();
        }
    }

    private void writeGroup() {
        groupTransform.set(toParentSpace());
        stage.groups.set(group, groupTransform, tint, Rgba.WHITE);
    }

    /** The quads stay in the parent's group, and undo its transform, so that they share its tint and its camera. */
    private Matrix toParentSpace() {
        if (positionType == PositionType.GROUPED) {
            return localMatrix(placement);
        }
        if (!toParticleSpace(parent).invert()) {
            placement.set(0, 0, 0, 0, 0, 0);
        }
        return placement;
    }

    /** Returns the transform from this node's space, or from its parent's, to the one that the particles stay with. */
    private Matrix toParticleSpace(@Nullable Node from) {
        placement.set(1, 0, 0, 1, 0, 0);
        Node home = switch (positionType) {
            case FREE -> getScene();
            case RELATIVE -> parent;
            case GROUPED -> this;
        };
        for (Node node = from; node != null && node != home; node = node.parent) {
            placement.then(node.localMatrix(stage.matrix));
        }
        return placement;
    }
}
