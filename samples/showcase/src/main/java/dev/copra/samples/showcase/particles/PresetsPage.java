package dev.copra.samples.showcase.particles;

import dev.copra.particles.ParticleEffect;
import dev.copra.particles.ParticlePresets;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;

/** Presets need no art. */
final class PresetsPage extends Scene {
    PresetsPage() {
        show("fire", ParticlePresets.fire(), 90, 150);
        show("smoke", ParticlePresets.smoke(), 230, 150);
        show("fountain", ParticlePresets.fountain(), 390, 200);
        show("sun", ParticlePresets.sun(), 545, 240);
        show("sparkles", ParticlePresets.sparkles(), 680, 240);
        show("galaxy", ParticlePresets.galaxy(), 850, 240).setScale(0.85f);
    }

    private ParticleEmitter show(String caption, ParticleEffect effect, float x, float y) {
        addChild(Look.caption(caption, x, 50));
        ParticleEmitter emitter = addChild(new ParticleEmitter(effect));
        emitter.setPosition(x, y);
        return emitter;
    }
}
