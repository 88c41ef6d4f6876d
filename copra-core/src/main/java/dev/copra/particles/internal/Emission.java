package dev.copra.particles.internal;

import dev.copra.math.Rng;
import dev.copra.math.internal.Matrix;

/** One playing of an effect: decides when, and where along the emitter's way, each particle is born. */
public final class Emission {
    /** Editors run at this step, and give an effect a whole one however short its duration. */
    private static final float FRAME = 1 / 60f;

    private final Recipe recipe;
    private final Swarm swarm;
    private final Birthplace place = new Birthplace();
    private float rate;
    private boolean emitting = true;
    private boolean begun;
    private double secondsLeft;

    /** The part of a particle that is still to come from earlier frames. */
    private double owed;

    // Where the emitter was after the last step.
    private float lastX;
    private float lastY;

    public Emission(Recipe recipe, Rng random) {
        this.recipe = recipe;
        swarm = new Swarm(recipe, random);
        rate = recipe.birthsPerSecond();
    }

    public Swarm swarm() {
        return swarm;
    }

    public boolean isEmitting() {
        return emitting;
    }

    public float rate() {
        return rate;
    }

    public void setRate(float perSecond) {
        rate = perSecond;
    }

    /** Plays from the beginning at the next step. The living carry on. */
    public void start() {
        emitting = true;
        begun = false;
    }

    public void stop() {
        emitting = false;
    }

    public void clear() {
        swarm.clear();
    }

    public void burst(int count, Matrix emitter) {
        place.set(emitter);
        for (int left = Math.min(count, swarm.room()); left > 0; left--) {
            swarm.add(place, 0);
        }
    }

    /** Moves time on, with the emitter now standing as given in the particles' space. */
    public void advance(float dt, Matrix emitter) {
        swarm.advance(dt);
        if (emitting && !begun) {
            begin(emitter);
        }
        emit(dt, emitter);
    }

    private void begin(Matrix emitter) {
        begun = true;
        owed = 0;
        secondsLeft = recipe.duration == 0 && rate == 0 ? 0 : Math.max(recipe.duration, FRAME);
        lastX = emitter.tx;
        lastY = emitter.ty;
        // A head start would make particles that are already on screen jump.
        int headStartSteps = swarm.count() > 0 ? 0 : Math.round(recipe.headStart / FRAME);
        burst(recipe.burst, emitter);
        for (int step = 0; step < headStartSteps; step++) {
            swarm.advance(FRAME);
            emit(FRAME, emitter);
        }
    }

    private void emit(float dt, Matrix emitter) {
        if (!emitting) {
            return;
        }
        double seconds = Math.min(dt, secondsLeft);
        if (rate == Float.POSITIVE_INFINITY) {
            burst(seconds > 0 ? swarm.room() : 0, emitter);
        } else if (seconds > 0) {
            owed += rate * seconds;
            double due = Math.floor(owed);
            owed -= due;
            spreadOverFrame((int) Math.min(due, swarm.room()), seconds, dt, emitter);
        }
        secondsLeft -= seconds;
        emitting = secondsLeft > 0;
        lastX = emitter.tx;
        lastY = emitter.ty;
    }

    /** Births at one instant would come out in clumps, a frame apart, from a fast emitter or at a high speed. */
    private void spreadOverFrame(int births, double seconds, float dt, Matrix emitter) {
        if (births > 0) {
            place.set(emitter);
        }
        for (int birth = 1; birth <= births; birth++) {
            float age = (float) (dt - seconds * birth / births);
            place.transform.tx = emitter.tx + (lastX - emitter.tx) * (age / dt);
            place.transform.ty = emitter.ty + (lastY - emitter.ty) * (age / dt);
            swarm.add(place, Math.max(0, age));
        }
    }
}
