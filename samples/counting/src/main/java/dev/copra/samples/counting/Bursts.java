package dev.copra.samples.counting;

import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.removeSelf;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.particles.ParticleEffect;
import dev.copra.particles.ParticlePresets;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;

/** Sparkles, confetti, and the numbers that spring from what is counted. */
final class Bursts extends Node {
    private static final int[] PAPER_COLORS = {0xFF5470, 0xFFC61F, 0x2FA8FA, 0xA873F5};

    /** One emitter serves for every sparkle, and is moved to wherever it is needed. */
    private final ParticleEmitter stars = addChild(new ParticleEmitter(ParticleEffect.builder()
            .frame(Look.frame("star"))
            .maxParticles(120)
            .life(0.6f, 0.2f)
            .direction(0, 180)
            .speed(230, 80)
            .gravity(0, -260)
            .startSize(38, 10)
            .endSize(12, 0)
            .endRotation(0, 200)
            .build()));

    Bursts() {
        stars.stop();
    }

    void sparkle(Node node) {
        sparkle(Nodes.centreOf(node, this), 9);
    }

    void sparkle(Vec2 place, int count) {
        stars.setPosition(place);
        stars.burst(count);
    }

    /** Sounds a number, and shows it as a figure and a word, below what was counted so as not to hide it. */
    void count(int number, Node counted) {
        Sound.count(number);
        Label figure = addChild(Look.label(Integer.toString(number), 100, Look.BERRY));
        Vec2 middle = Nodes.centreOf(counted, this);
        figure.setPosition(middle.x(), middle.y() - counted.getBoundingBox().height() / 2 - 80);
        figure.setCascadeOpacity(true);
        figure.addChild(Look.label(Words.say("number." + number), 42, Look.BROWN))
                .setPosition(figure.getWidth() / 2, -8);
        figure.runAction(sequence(moveBy(0.6f, 0, 36).ease(Ease.EXPO_OUT), fadeOut(0.2f), removeSelf()));
    }

    /** Throws paper from the foot of the stage. */
    void confetti() {
        for (int color : PAPER_COLORS) {
            ParticleEmitter paper = addChild(new ParticleEmitter(ParticlePresets.confetti().toBuilder()
                    .burst(30)
                    .area(Counting.WIDTH * 0.8f, 0)
                    .speed(760, 240)
                    .gravity(0, -620)
                    .startSize(14, 4)
                    .startColor(Color.rgb(color))
                    .endColor(Color.rgb(color))
                    .endSize(6, 0)
                    .build()));
            paper.setPosition(Counting.WIDTH / 2f, 60);
            paper.setAutoRemove(true);
        }
    }
}
