package dev.copra.samples.flyer;

import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;

import dev.copra.input.Key;
import dev.copra.math.Ease;
import dev.copra.math.Rect;
import dev.copra.scene.Sprite;

final class TitleScene extends Screen {
    private final Scenery scenery = addChild(new Scenery());

    TitleScene() {
        var bob = moveBy(1.1f, 0, 12).ease(Ease.SINE_IN_OUT);
        var hover = repeatForever(sequence(bob, bob.reversed()));

        menus.addChild(new Sprite("logo.png")).setY(135);

        var bird = menus.addChild(new Bird());
        bird.setScale(1.4f);
        bird.setY(-16);
        bird.runAction(hover);

        menus.addChild(Icon.PLAY.button(92, this::play)).setY(-118);

        int best = BestScore.get();
        String advice = best == 0 ? "Tap or press Space to play" : "Your best: " + best + ". Tap to beat it!";
        menus.addChild(new Hint(advice)).setY(-232);

        scenery.onTap(touch -> play());
        onKey(Key.SPACE, this::play);
        onKey(Key.ENTER, this::play);
        onKey(Key.BACK, getDirector()::end);
        scheduleUpdate();
    }

    @Override
    void layOut(float width, Rect safe) {
        scenery.layOut(width);
    }

    @Override
    protected void update(float dt) {
        scenery.scroll(Flight.SPEED / 2 * dt, dt);
    }

    private void play() {
        goTo(new PlayScene());
    }
}
