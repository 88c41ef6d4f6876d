package dev.copra.samples.platformer;

import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.particles.ParticleBuilder;
import dev.copra.particles.ParticleEffect;
import dev.copra.particles.ParticlePresets;
import dev.copra.particles.ParticleShape;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;

/** A level's particles. One emitter of each kind is kept, and moved to wherever it is needed. */
final class Bursts extends Node {
    private final ParticleEmitter dust = keep(ParticleEffect.builder()
            .shape(ParticleShape.DISC)
            .life(0.35f, 0.1f)
            .area(18, 2)
            .direction(0, 90)
            .speed(70, 30)
            .startSize(11, 4)
            .endSize(1, 0)
            .startColor(Look.CREAM));

    private final ParticleEmitter sparkles = keep(ParticleEffect.builder()
            .shape(ParticleShape.SPARKLE)
            .life(0.5f, 0.2f)
            .direction(0, 180)
            .speed(120, 70)
            .startSize(24, 8)
            .endSize(6, 0)
            .startColor(Color.rgb(0xFFF3A0)));

    private final ParticleEmitter drops = keep(ParticleEffect.builder()
            .shape(ParticleShape.DISC)
            .life(0.7f, 0.2f)
            .area(30, 4)
            .direction(0, 28)
            .speed(380, 140)
            .gravity(0, -1200)
            .startSize(11, 5)
            .startColor(Color.rgb(0xE4FBF3)));

    /** Makes specks that drift all over an area, such as fireflies. */
    static ParticleEmitter motes(Size area, Color color) {
        ParticleEmitter motes = new ParticleEmitter(ParticleEffect.builder()
                .shape(ParticleShape.GLOW)
                .maxParticles(200)
                .life(4, 1.5f)
                .headStart(4)
                .area(area.width(), area.height())
                .direction(-40, 60)
                .speed(16, 8)
                .startSize(0, 0)
                .endSize(30, 10)
                .startColor(color)
                .build());
        motes.setPosition(area.width() / 2, area.height() / 2);
        return motes;
    }

    void dust(Node actor) {
        burst(dust, actor.getX(), actor.getY() + 3, 9);
    }

    void sparkle(Node actor, int count) {
        burst(sparkles, actor.getX(), actor.getY() + 24, count);
    }

    void splash(Node actor) {
        burst(drops, actor.getX(), actor.getY(), 28);
    }

    void confetti(Node actor) {
        ParticleEmitter confetti = addChild(new ParticleEmitter(ParticlePresets.confetti()));
        confetti.setPosition(actor.getX(), actor.getY() + 60);
        confetti.setAutoRemove(true);
    }

    private ParticleEmitter keep(ParticleBuilder effect) {
        ParticleEmitter emitter =
                addChild(new ParticleEmitter(effect.maxParticles(80).build()));
        emitter.stop();
        return emitter;
    }

    private static void burst(ParticleEmitter emitter, float x, float y, int count) {
        emitter.setPosition(x, y);
        emitter.burst(count);
    }
}
