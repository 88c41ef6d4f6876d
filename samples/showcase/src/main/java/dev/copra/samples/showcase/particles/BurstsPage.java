package dev.copra.samples.showcase.particles;

import static dev.copra.actions.Actions.*;

import dev.copra.particles.ParticleEffect;
import dev.copra.particles.ParticlePresets;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;
import java.util.List;

/** An emitter for a single burst can remove itself when its last particle has died. */
final class BurstsPage extends Scene {
    private final List<ParticleEffect> effects =
            List.of(ParticlePresets.explosion(), ParticlePresets.firework(), ParticlePresets.confetti());
    private int taps;

    BurstsPage() {
        onTap(touch -> burst(effects.get(taps++ % effects.size()), touch.x(), touch.y()));
        runAction(repeatForever(sequence(call(this::burstAll), delay(3))));
        addChild(Look.caption("explosion", 170, 40));
        addChild(Look.caption("firework", 480, 40));
        addChild(Look.caption("confetti", 790, 40));
    }

    private void burstAll() {
        burst(effects.get(0), 170, 250);
        burst(effects.get(1), 480, 290);
        burst(effects.get(2), 790, 170);
    }

    private void burst(ParticleEffect effect, float x, float y) {
        ParticleEmitter emitter = addChild(new ParticleEmitter(effect));
        emitter.setPosition(x, y);
        emitter.setAutoRemove(true);
    }
}
