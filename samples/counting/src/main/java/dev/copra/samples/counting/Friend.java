package dev.copra.samples.counting;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.jumpBy;
import static dev.copra.actions.Actions.repeat;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.rotateTo;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** An animal that blinks, waves, and giggles when it is poked. Its position is between its feet. */
final class Friend extends Node {
    static final float HEIGHT = 290;

    private static final float WIDTH = 190;
    private static final float ARMS_DOWN = 24;
    private static final float ARMS_UP = 104;

    final Animal animal;

    /** Where food goes. */
    final Node mouth = new Node();

    private final Sprite body;
    private final Sprite face = Look.sprite("calm");
    private final Sprite leftArm = Look.sprite("arm");
    private final Sprite rightArm = Look.sprite("arm");

    Friend(Animal animal) {
        this.animal = animal;
        setContentSize(WIDTH, HEIGHT);
        setAnchorPoint(0.5f, 0);
        body = addChild(Look.sprite(animal.key));
        body.setAnchorPoint(0.5f, 0);
        float middle = body.getWidth() / 2;
        Nodes.addCentred(body, face);
        body.addChild(mouth).setPosition(middle, 104);
        addArm(leftArm, middle - 44);
        addArm(rightArm, middle + 44);
        rest();
        Nodes.onPoke(this, this::giggle);
    }

    /** Goes back to breathing and blinking, each animal in its own time. */
    void rest() {
        begin("calm", ARMS_DOWN);
        float breath = getDirector().random().nextFloat(1.1f, 1.5f);
        body.runAction(repeatForever(sequence(
                scaleTo(breath, 0.99f, 1.025f).ease(Ease.SINE_IN_OUT),
                scaleTo(breath, 1).ease(Ease.SINE_IN_OUT))));
        body.runAction(repeatForever(sequence(delay(2.5f * breath), wear("blinking"), delay(0.14f), wear("calm"))));
    }

    /** Opens its mouth and arms, until told otherwise. */
    void lookEager() {
        begin("eager", 70);
    }

    void chew() {
        begin("glad", 70);
        body.runAction(sequence(
                repeat(2, sequence(scaleTo(0.06f, 1.05f, 0.94f), scaleTo(0.07f, 1))), call(this::lookEager)));
    }

    /** Says no, kindly. */
    void shakeHead() {
        begin("blinking", ARMS_DOWN);
        body.runAction(sequence(
                repeat(2, sequence(rotateTo(0.12f, -5), rotateTo(0.12f, 5))), rotateTo(0.1f, 0), call(this::rest)));
    }

    void hop(int times) {
        begin("glad", ARMS_UP);
        body.runAction(sequence(jumpBy(0.42f * times, 0, 0, 34, times), call(this::rest)));
    }

    void giggle() {
        Sound.GIGGLE.play(animal.voice);
        hop(1);
    }

    /** Every mood starts from the same pose, so that however often one cuts another short, nothing drifts. */
    private void begin(String expression, float armDegrees) {
        body.stopAllActions();
        body.setPosition(WIDTH / 2, 0);
        body.setRotation(0);
        body.setScale(1);
        face.setFrame(Look.frame(expression));
        turn(leftArm, armDegrees);
        turn(rightArm, -armDegrees);
    }

    private Action wear(String expression) {
        SpriteFrame frame = Look.frame(expression);
        return call(() -> face.setFrame(frame));
    }

    private void addArm(Sprite arm, float x) {
        arm.setColor(Color.rgb(animal.arms));
        arm.setAnchorPoint(0.5f, 0.85f);
        body.addChild(arm, -1).setPosition(x, 76);
    }

    private static void turn(Sprite arm, float degrees) {
        arm.stopAllActions();
        arm.runAction(rotateTo(0.15f, degrees));
    }
}
