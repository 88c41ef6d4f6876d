package dev.copra.samples.showcase.particles;

import dev.copra.nodes.ColorRect;
import dev.copra.particles.ParticlePresets;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;

/** These effects have a head start, so the sky is already full in the first frame. */
final class WeatherPage extends Scene {
    WeatherPage() {
        addChild(new ParticleEmitter(ParticlePresets.snow(380, 500))).setPosition(230, 490);
        addChild(new ParticleEmitter(ParticlePresets.rain(400, 500))).setPosition(760, 490);

        addChild(new ColorRect(960, 60, Look.PANEL));
        addChild(Look.caption("snow", 230, 30));
        addChild(Look.caption("rain", 730, 30));
    }
}
