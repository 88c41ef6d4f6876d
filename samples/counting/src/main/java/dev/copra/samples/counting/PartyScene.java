package dev.copra.samples.counting;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.removeSelf;
import static dev.copra.actions.Actions.repeat;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.show;
import static dev.copra.actions.Actions.spawn;
import static dev.copra.actions.Actions.targeted;

import dev.copra.math.Ease;
import dev.copra.math.Rng;
import dev.copra.nodes.Label;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;

/** All the animals together, with balloons to pop: the title, and the reward for a whole picnic. */
final class PartyScene extends PicnicScene {
    private final Bursts bursts = stage.addChild(new Bursts(), 1);
    private final List<Friend> friends = new ArrayList<>();
    private final Sprite play = stage.addChild(Look.sprite("play"), 1);
    private final HelpingHand hand = stage.addChild(new HelpingHand(this::pointAtPlay), 2);
    private int beat;

    private PartyScene(String heading) {
        Label title = stage.addChild(Look.label("", 100, Look.BERRY), 2);
        title.setPosition(Counting.WIDTH / 2f, 526);
        title.runAction(Nodes.sway(1.8f, 1.5f));
        Words.keep(title, heading, title::setText);

        Animal[] animals = Animal.values();
        for (int i = 0; i < animals.length; i++) {
            Friend friend = stage.addChild(new Friend(animals[i]));
            friend.setPosition(Counting.WIDTH / 2f + Nodes.inRow(i, animals.length, 164), 232);
            friend.setScale(0.78f);
            friends.add(friend);
            float x = Counting.WIDTH / 2f + Nodes.inRow(i, animals.length, 112) + (i < 3 ? -100 : 100);
            Sprite food = stage.addChild(Look.sprite(animals[i].food));
            food.setPosition(x, i % 3 == 1 ? 100 : 150);
            food.setScale(0.8f);
        }
        stage.schedule(0.6f, dt -> friends.get(beat++ % friends.size()).hop(1));

        play.setName("play");
        play.setPosition(Counting.WIDTH / 2f, 130);
        play.runAction(repeatForever(sequence(
                scaleTo(0.6f, 1.08f).ease(Ease.SINE_IN_OUT), scaleTo(0.6f, 1).ease(Ease.SINE_IN_OUT))));
        Nodes.onPoke(play, this::begin);
        play.onInputAction(KeyPointer.chooseAction(), this::begin);
    }

    static PartyScene welcome() {
        return new PartyScene("title");
    }

    static PartyScene celebration() {
        PartyScene party = new PartyScene("well-done");
        // The button waits, or a finger that is still busy would skip the party.
        party.play.setVisible(false);
        party.stage.runAction(sequence(
                delay(0.9f),
                call(Sound.CHEER::play),
                repeat(2, sequence(call(party.bursts::confetti), delay(1))),
                targeted(party.play, show())));
        party.stage.schedule(0.8f, dt -> party.releaseBalloon());
        return party;
    }

    private void pointAtPlay() {
        if (play.isVisible()) {
            hand.showTap(play.getPosition());
        }
    }

    private void begin() {
        if (play.isVisible()) {
            Sound.POP.play();
            turnTo(new RoundScene());
        }
    }

    private void releaseBalloon() {
        Rng random = getDirector().random();
        Balloon balloon = stage.addChild(new Balloon(beat), 1);
        balloon.setPosition(random.nextFloat(80, Counting.WIDTH - 80), 380);
        balloon.setScale(0);
        balloon.runAction(sequence(
                spawn(scaleTo(0.5f, 1).ease(Ease.BACK_OUT), moveBy(6, random.nextFloat(-60, 60), 520)),
                scaleTo(0.3f, 0),
                removeSelf()));
        Nodes.onPoke(balloon, () -> {
            Sound.POP.play(random.nextFloat(0.8f, 1.3f));
            bursts.sparkle(balloon);
            balloon.removeFromParent();
        });
    }
}
