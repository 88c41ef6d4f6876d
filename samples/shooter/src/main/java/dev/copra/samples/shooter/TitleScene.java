package dev.copra.samples.shooter;

import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Ease;
import dev.copra.nodes.Label;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.transitions.Transitions;
import dev.copra.ui.Anchor;
import dev.copra.ui.Button;
import dev.copra.ui.Column;
import dev.copra.ui.Screen;

/** The logo, the best score and the way in. */
final class TitleScene extends Scene {
    TitleScene() {
        addChild(new Scenery());
        addChild(new Sprite("logo.png")).setPosition(Shooter.WIDTH / 2f, 720);

        Plane plane = addChild(new Plane("player"));
        plane.setPosition(Shooter.WIDTH / 2f, 480);
        plane.setScale(2);
        Action rise = moveBy(1.4f, 0, 24).ease(Ease.SINE_IN_OUT);
        plane.runAction(repeatForever(sequence(rise, rise.reversed())));

        Button play =
                Button.primary("Take off", () -> getDirector().replaceScene(new PlayScene(), Transitions.fade(0.5f)));
        Label best = Art.label("Best: " + getDirector().saves().getInt(PlayScene.BEST, 0), 30);
        best.setTextColor(Art.GOLD);
        Label help = Art.label("Fly: drag, arrow keys or stick\nBomb: Space, right click or A", 22);
        Column menu = new Column(best, play, help);
        menu.setGap(30);
        menu.setPadding(50);
        addChild(new Screen()).add(menu, Anchor.BOTTOM);
        play.requestFocus();
    }
}
