package dev.copra.samples.showcase.particles;

import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;

/** A Particle Designer file holds a whole effect, and usually its picture. */
final class DesignerPage extends Scene {
    DesignerPage() {
        ParticleEmitter petals = addChild(new ParticleEmitter("particles/petals.plist"));
        petals.setPosition(480, 240);
        onTouches((phase, touches) ->
                petals.setPosition(touches.get(0).x(), touches.get(0).y()));
    }
}
