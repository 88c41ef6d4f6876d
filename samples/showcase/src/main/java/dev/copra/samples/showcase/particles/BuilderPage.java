package dev.copra.samples.showcase.particles;

import static dev.copra.actions.Actions.*;

import dev.copra.particles.ParticleEffect;
import dev.copra.particles.ParticleShape;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;

/** Particles are either thrown and pulled by gravity, or circle their emitter. */
final class BuilderPage extends Scene {
    BuilderPage() {
        ParticleEffect thrown = ParticleEffect.builder()
                .frame(getDirector().textures().load("star.png").frame())
                .maxParticles(40)
                .life(1.8f, 0.2f)
                .direction(0, 22)
                .speed(400, 60)
                .gravity(0, -420)
                .startSize(16, 4)
                .endSize(60, 12)
                .endRotation(0, 360)
                .build();
        addChild(new ParticleEmitter(thrown)).setPosition(250, 150);
        addChild(Look.caption("gravity mode", 250, 40));

        ParticleEffect circling = ParticleEffect.builder()
                .shape(ParticleShape.DISC)
                .maxParticles(90)
                .life(3, 0)
                .startRadius(170, 0)
                .endRadius(0, 0)
                .orbit(360, 0)
                .startSize(22, 0)
                .endSize(6, 0)
                .startColor(Look.SKY)
                .endColor(Look.CORAL)
                .build();
        ParticleEmitter spiral = addChild(new ParticleEmitter(circling));
        spiral.setPosition(710, 260);
        spiral.runAction(repeatForever(rotateBy(6, -360)));
        addChild(Look.caption("radius mode", 710, 40));
    }
}
