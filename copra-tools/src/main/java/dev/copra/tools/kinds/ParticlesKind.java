package dev.copra.tools.kinds;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.particles.ParticleEffect;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

final class ParticlesKind implements AssetKind {
    private static final float SIZE = 640;
    private static final float PICTURE_SECONDS = 1.5f;

    /** A burst is set off so that it is this share of the way through when the picture is taken. */
    private static final float BURST_SHARE = 0.4f;

    private static final float SHORTEST_BURST = 0.3f;

    @Override
    public String name() {
        return "particles";
    }

    @Override
    public boolean recognizes(AssetFile file) {
        if (!file.extension().equals("plist")) {
            return false;
        }
        DataValue root = file.plist();
        return root.children().stream().map(DataValue::key).anyMatch(Set.of("maxParticles", "emitterType")::contains);
    }

    @Override
    public void describe(Director director, String path, Map<String, Object> facts) {
        ParticleEffect effect = director.assets().load(path, ParticleEffect.TYPE);
        facts.put("mode", effect.mode().name().toLowerCase(Locale.ROOT));
        facts.put("maxParticles", effect.maxParticles());
        facts.put("duration", Float.isInfinite(effect.duration()) ? -1 : effect.duration());
        facts.put("lifespan", effect.life());
    }

    @Override
    public Node preview(Director director, String path, boolean objects) {
        // Added light shows only on something opaque.
        var ground = new ColorRect(SIZE, SIZE, Color.rgb(0x14141C));
        var emitter = ground.addChild(new ParticleEmitter(path));
        emitter.setPositionType(ParticleEmitter.PositionType.GROUPED);
        emitter.setPosition(SIZE / 2, SIZE / 2);

        ParticleEffect effect = emitter.getEffect();
        float lead = BURST_SHARE * Math.max(SHORTEST_BURST, effect.duration() + effect.life());
        if (lead < PICTURE_SECONDS) {
            emitter.stop();
        }
        ground.scheduleOnce(
                Math.max(0, PICTURE_SECONDS - lead), () -> ground.schedule(0, dt -> replayIfFinished(emitter)));
        return ground;
    }

    @Override
    public float secondsBeforePicture() {
        return PICTURE_SECONDS;
    }

    private static void replayIfFinished(ParticleEmitter emitter) {
        if (emitter.isFinished()) {
            emitter.start();
        }
    }
}
