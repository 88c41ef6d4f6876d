package dev.copra.samples.counting;

import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.fadeIn;
import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.hide;
import static dev.copra.actions.Actions.moveTo;
import static dev.copra.actions.Actions.repeat;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.targeted;

import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import org.jspecify.annotations.Nullable;

/** Shows what to do, with no words, when nothing useful has happened for a while. Stray touches do not put it off. */
final class HelpingHand extends Node {
    private static final float FIRST_WAIT = 3;
    private static final float LATER_WAIT = 6;

    private final Runnable demonstrate;
    private final Sprite hand = addChild(pointer(), 1);
    private @Nullable Node carried;
    private float secondsLeft = FIRST_WAIT;

    /** Takes what to do when help is due, which should call one of the methods that show something. */
    HelpingHand(Runnable demonstrate) {
        this.demonstrate = demonstrate;
        setVisible(false);
        scheduleUpdate();
    }

    /** Makes a hand whose position is the tip of its finger. */
    static Sprite pointer() {
        Sprite pointer = Look.sprite("hand");
        pointer.setAnchorPoint(0.36f, 0.95f);
        pointer.setRotation(-20);
        return pointer;
    }

    @Override
    protected void update(float dt) {
        secondsLeft -= dt;
        if (secondsLeft <= 0) {
            secondsLeft = LATER_WAIT;
            demonstrate.run();
        }
    }

    /** The child is getting on, so the hand goes away and starts its wait again. */
    void withdraw() {
        secondsLeft = LATER_WAIT;
        setVisible(false);
        stopAllActions();
        if (carried != null) {
            carried.removeFromParent();
            carried = null;
        }
    }

    void showTap(Vec2 place) {
        perform(place, repeat(3, sequence(press(), targeted(hand, scaleTo(0.3f, 1.2f)))));
    }

    /** Carries a see-through picture from one place to another. */
    void showDrag(Node picture, Vec2 from, Vec2 to) {
        perform(from, sequence(press(), moveTo(1.2f, to.x(), to.y()).ease(Ease.SINE_IN_OUT), delay(0.4f)));
        picture.setCascadeOpacity(true);
        picture.setOpacity(170);
        carried = addChild(picture);
    }

    private void perform(Vec2 start, Action gesture) {
        withdraw();
        setPosition(start);
        setVisible(true);
        hand.setScale(1.2f);
        hand.setOpacity(0);
        runAction(sequence(targeted(hand, fadeIn(0.3f)), gesture, targeted(hand, fadeOut(0.2f)), hide()));
    }

    private Action press() {
        return targeted(hand, scaleTo(0.25f, 0.95f));
    }
}
