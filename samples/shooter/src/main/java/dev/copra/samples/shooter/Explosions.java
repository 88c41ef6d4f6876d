package dev.copra.samples.shooter;

import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.removeSelf;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;

import dev.copra.graphics.BlendMode;
import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.math.Maths;
import dev.copra.particles.ParticleBuilder;
import dev.copra.particles.ParticleEffect;
import dev.copra.particles.ParticleShape;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Sprite;

/** Every explosion in the game, from a few emitters that move to wherever they are needed and burst there. */
final class Explosions extends Node {
    private final ParticleEmitter smoke =
            addEmitter(puffs(0.9f, 70, 44, 0x4A4277, 0x8A84B5).gravity(0, -120));
    private final ParticleEmitter fire = addEmitter(puffs(0.5f, 125, 56, 0xFFF2A0, 0xFF5A36));
    private final ParticleEmitter heat = addEmitter(ParticleEffect.builder()
            .blendMode(BlendMode.ADD)
            .life(0.3f, 0.1f)
            .speed(60, 40)
            .startSize(130, 30)
            .startColor(Color.rgb(0xFF9442)));
    private final ParticleEmitter sparks = addEmitter(ParticleEffect.builder()
            .shape(ParticleShape.DISC)
            .life(0.3f, 0.12f)
            .speed(380, 180)
            .startSize(8, 3)
            .endSize(1, 0)
            .startColor(Color.WHITE)
            .endColor(Art.GOLD));

    void spark(Node at) {
        burst(sparks, at.getX(), at.getY(), 1, 2);
    }

    /** Blows something up. A size of 1 suits a small plane. */
    void boom(float x, float y, float size) {
        burst(smoke, x, y, size, 6);
        burst(fire, x, y, size, 16);
        burst(heat, x, y, size, 3);
        burst(sparks, x, y, size, 14);
        shockWave(x, y, 1.3f * size, 0.35f);
        getDirector()
                .audio()
                .play(size > 1.5f ? "sounds/blast.wav" : "sounds/boom.wav")
                .setVolume(0.6f)
                .setPan(Maths.clamp(x / Shooter.WIDTH - 0.5f, -1, 1))
                .setPitch(getDirector().random().nextFloat(0.85f, 1.2f));
    }

    void shockWave(float x, float y, float scale, float seconds) {
        Sprite ring = addChild(new Sprite(Art.frame("ring")));
        ring.setPosition(x, y);
        ring.setScale(0.1f);
        ring.runAction(sequence(spawn(scaleTo(seconds, scale).ease(Ease.CUBIC_OUT), fadeOut(seconds)), removeSelf()));
    }

    private static ParticleBuilder puffs(float seconds, float speed, float size, int from, int to) {
        return ParticleEffect.builder()
                .frame(Art.frame("puff"))
                .life(seconds, seconds / 3)
                .speed(speed, speed * 0.7f)
                .startSize(size, size / 4)
                .endSize(0, 0)
                .startRotation(0, 180)
                .startColor(Color.rgb(from))
                .endColor(Color.rgb(to));
    }

    private ParticleEmitter addEmitter(ParticleBuilder effect) {
        ParticleEmitter emitter = addChild(
                new ParticleEmitter(effect.direction(0, 180).maxParticles(300).build()));
        emitter.stop();
        return emitter;
    }

    private static void burst(ParticleEmitter emitter, float x, float y, float size, int count) {
        emitter.setPosition(x, y);
        emitter.setScale(size);
        emitter.burst(count);
    }
}
