package dev.copra.bench.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.utils.Array;
import dev.copra.bench.api.Contender;
import dev.copra.bench.data.Art;
import dev.copra.bench.data.Spray;

/** The particles scenario as a {@link ParticleEffect}, which updates and draws in one pass, its faster way. */
final class SprayActor extends Actor {
    private static final float[] BIRTH_TO_DEATH = {0, 1};

    private final ParticleEffect effect = new ParticleEffect();
    private float waitingSeconds;

    SprayActor(TextureRegion picture, int count) {
        MathUtils.random.setSeed(42);
        var emitter = new ParticleEmitter();
        emitter.setMaxParticleCount(count);
        emitter.setMinParticleCount(count);
        emitter.setSprites(Array.with(new Sprite(picture)));
        emitter.setAdditive(false);
        emitter.setContinuous(true);
        emitter.getDuration().setLow(1000);

        var life = (ParticleEmitter.IndependentScaledNumericValue) emitter.getLife();
        life.setIndependent(true);
        life.setHigh(1000 * Spray.SHORTEST_LIFE, 1000 * Spray.LONGEST_LIFE);
        emitter.getVelocity().setActive(true);
        emitter.getVelocity().setHigh(Spray.SLOWEST, Spray.FASTEST);
        emitter.getAngle().setActive(true);
        emitter.getAngle().setHigh(0, 360);
        emitter.getGravity().setActive(true);
        emitter.getGravity().setHigh(-Spray.GRAVITY);

        changeOverLife(emitter.getXScale(), Art.SPRITE_SIZE, Spray.END_SIZE);
        changeOverLife(emitter.getTransparency(), 1, 0);
        var end = new Color(Spray.END_RGB << 8 | 0xFF);
        emitter.getTint().setTimeline(BIRTH_TO_DEATH);
        emitter.getTint().setColors(new float[] {1, 1, 1, end.r, end.g, end.b});

        effect.getEmitters().add(emitter);
        effect.setPosition(Contender.WIDTH / 2f, Contender.HEIGHT / 2f);
        effect.start();
    }

    @Override
    public void act(float dt) {
        waitingSeconds += dt;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        if (waitingSeconds > 0) {
            effect.draw(batch, waitingSeconds);
            waitingSeconds = 0;
        } else {
            effect.draw(batch);
        }
    }

    private static void changeOverLife(ParticleEmitter.ScaledNumericValue value, float start, float end) {
        value.setHigh(start);
        value.setTimeline(BIRTH_TO_DEATH);
        value.setScaling(new float[] {1, end / start});
    }
}
