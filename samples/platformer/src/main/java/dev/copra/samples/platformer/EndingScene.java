package dev.copra.samples.platformer;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.jumpBy;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Rng;
import dev.copra.nodes.Label;
import dev.copra.particles.ParticlePresets;
import dev.copra.scene.Action;
import dev.copra.scene.ParticleEmitter;
import dev.copra.ui.Anchor;
import dev.copra.ui.Button;
import dev.copra.ui.Image;

final class EndingScene extends MenuScene {
    EndingScene() {
        super("maps/ending.tmx");
        onInputAction(Controls.define().back(), Go::toTitle);
        Action walkHome = sequence(moveBy(2.4f, 450, 0), call(() -> hero.play("hero-cheer", 1)));
        hero.play("hero-run", 0.07f);
        hero.runAction(sequence(walkHome, repeatForever(jumpBy(0.55f, 0, 0, 36, 1))));
        schedule(0.6f, dt -> setOffFirework());

        int all = Level.values().length * Score.STARS_IN_A_LEVEL;
        Label stars = Look.outlined("You found " + Progress.totalStars() + " of " + all + " stars.", 24);
        screen.add(Look.stack(new Image("menus/home.png"), stars).setPadding(50), Anchor.TOP);
        screen.add(Look.button("The end", Button.PRIMARY, Go::toTitle), Anchor.BOTTOM)
                .requestFocus();
    }

    private void setOffFirework() {
        Rng random = getDirector().random();
        ParticleEmitter firework = map.addChild(new ParticleEmitter(ParticlePresets.firework()));
        firework.setPosition(map.getWidth() / 2 + random.nextFloat(-400, 400), random.nextFloat(320, 480));
        firework.setAutoRemove(true);
    }
}
