package dev.copra.samples.showcase.particles;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.Shape;
import dev.copra.math.Ease;
import dev.copra.nodes.ShapeNode;
import dev.copra.particles.ParticlePresets;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.ParticleEmitter.PositionType;
import dev.copra.scene.Scene;

/** Each emitter swings from side to side on a panel that bobs up and down. */
final class PositionsPage extends Scene {
    PositionsPage() {
        Action bob = moveBy(0.7f, 0, 130).ease(Ease.SINE_IN_OUT);
        Action swing = moveBy(0.5f, 170, 0).ease(Ease.SINE_IN_OUT);
        float x = 170;
        for (PositionType type : PositionType.values()) {
            Node panel = addChild(new ShapeNode().fill(new Shape().roundedRect(-130, -50, 260, 100, 16), Look.PANEL));
            panel.setPosition(x, 190);
            panel.runAction(repeatForever(sequence(bob, bob.reversed())));

            ParticleEmitter comet = panel.addChild(new ParticleEmitter(ParticlePresets.comet()));
            comet.setPositionType(type);
            comet.setX(-85);
            comet.runAction(repeatForever(sequence(swing, swing.reversed())));
            addChild(Look.caption(type.name(), x, 70));
            x += 310;
        }
    }
}
