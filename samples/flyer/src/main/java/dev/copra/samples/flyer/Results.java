package dev.copra.samples.flyer;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.repeat;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Ease;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** The card that ends a flight. */
final class Results extends Node {
    Results(int score, int formerBest, Runnable playAgain, Runnable goHome) {
        boolean isRecord = score > formerBest;
        addChild(new Sprite("game-over.png")).setY(145);
        addChild(new Sprite("card.png")).setY(20);
        addNumber("Score", score, -79);
        Digits best = addNumber(isRecord ? "New best!" : "Best", Math.max(score, formerBest), 79);
        addChild(Icon.HOME.button(72, goHome)).setPosition(-52, -115);
        addChild(Icon.AGAIN.button(92, playAgain)).setPosition(42, -115);

        setScale(0.6f);
        runAction(scaleTo(0.35f, 1).ease(Ease.BACK_OUT));
        if (isRecord) {
            Sound.FANFARE.play();
            best.runAction(repeat(4, sequence(call(() -> best.addChild(Burst.sparkles(85), -1)), delay(0.45f))));
        }
    }

    private Digits addNumber(String caption, int value, float x) {
        var label = addChild(Art.label(caption, 21, Art.INK));
        label.setPosition(x, 70);
        var digits = addChild(new Digits(value));
        digits.setPosition(x, 7);
        return digits;
    }
}
