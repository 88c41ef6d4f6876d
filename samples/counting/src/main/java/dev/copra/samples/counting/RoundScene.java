package dev.copra.samples.counting;

import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.moveTo;
import static dev.copra.actions.Actions.rotateBy;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;

import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Sprite;

/** Plays one round, and rewards it with a star. The fifth star leads to the party. */
final class RoundScene extends PicnicScene {
    private static final float STAR_SCALE = 0.5f;

    final Round round;

    private final int played = Progress.roundsPlayed();

    RoundScene() {
        round = stage.addChild(Lessons.next(played, Progress.limit()));
        round.onFinished(this::reward);
        stage.addChild(new KeyPointer(round));
        for (int i = 0; i < Lessons.ROUNDS_IN_A_PICNIC; i++) {
            Sprite star = corner.addChild(Look.sprite(i < stars() ? "star" : "no-star"));
            star.setScale(STAR_SCALE);
            star.setPosition(placeOfStar(i));
        }
    }

    private int stars() {
        return played % Lessons.ROUNDS_IN_A_PICNIC;
    }

    private void reward() {
        Progress.setRoundsPlayed(played + 1);
        Sound.CHEER.play();
        round.bursts.confetti();

        Sprite star = corner.addChild(Look.sprite("star"));
        star.setPosition(Nodes.centreOf(stage, corner).minus(new Vec2(0, 220)));
        star.setScale(0);
        Vec2 place = placeOfStar(stars());
        star.runAction(sequence(
                scaleTo(0.5f, 2).ease(Ease.BACK_OUT),
                delay(0.4f),
                spawn(moveTo(0.7f, place.x(), place.y()), scaleTo(0.7f, STAR_SCALE), rotateBy(0.7f, -360))
                        .ease(Ease.SINE_IN_OUT)));

        boolean last = stars() == Lessons.ROUNDS_IN_A_PICNIC - 1;
        stage.scheduleOnce(2.2f, () -> turnTo(last ? PartyScene.celebration() : new RoundScene()));
    }

    private static Vec2 placeOfStar(int index) {
        return new Vec2(36 + 46 * index, -40);
    }
}
