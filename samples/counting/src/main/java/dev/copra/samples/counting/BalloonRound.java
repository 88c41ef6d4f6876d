package dev.copra.samples.counting;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.jumpBy;
import static dev.copra.actions.Actions.moveTo;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;
import static dev.copra.actions.Actions.targeted;

import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** Balloons to touch in any order. Each takes the next number and floats up to its place in the line. */
final class BalloonRound extends Round {
    private static final float LINE_Y = 600;

    private final Friend friend;
    private final int total;
    private final List<Node> waiting = new ArrayList<>();
    private final List<Node> counted = new ArrayList<>();

    BalloonRound(Animal animal, int total) {
        this.total = total;
        friend = addChild(new Friend(animal), -1);
        friend.setPosition(150, 130);
        int firstColor = getDirector().random().nextInt(5);
        for (int i = 0; i < total; i++) {
            Balloon balloon = addChild(new Balloon(firstColor + i));
            Vec2 offset = Nodes.inRows(i, total, 5, total < 5 ? 176 : 146, 200);
            balloon.setPosition(630 + offset.x(), 290 + offset.y() + (i % 2 == 0 ? -16 : 16));
            waiting.add(balloon);
            Nodes.onPoke(balloon, () -> choose(balloon));
        }
        ask();
    }

    @Override
    String question() {
        return waiting.isEmpty() ? Words.say("balloons.answer", total) : Words.say("balloons");
    }

    @Override
    void demonstrate() {
        if (!waiting.isEmpty()) {
            hand.showTap(waiting.get(0).getPosition());
        }
    }

    @Override
    List<Node> choices() {
        return List.copyOf(waiting);
    }

    @Override
    void choose(Node balloon) {
        if (!waiting.remove(balloon)) {
            // It keeps its number, which is the lesson: each thing is counted once.
            Sound.count(counted.indexOf(balloon) + 1);
            return;
        }
        hand.withdraw();
        friend.hop(1);
        float spacing = Math.min(160, 980f / total);
        float x = Counting.WIDTH / 2f + Nodes.inRow(counted.size(), total, spacing);
        counted.add(balloon);
        Sound.count(counted.size());
        bursts.sparkle(balloon);
        Nodes.addCentred(balloon, Look.label(Integer.toString(counted.size()), 84, Look.BROWN));
        balloon.runAction(spawn(moveTo(0.9f, x, LINE_Y), scaleTo(0.9f, Math.min(1, spacing / 136)))
                .ease(Ease.SINE_IN_OUT));
        if (waiting.isEmpty()) {
            updateCaption();
            countAgain();
        }
    }

    @Override
    void rejoice() {
        friend.hop(4);
    }

    private void countAgain() {
        List<Action> steps = new ArrayList<>(List.of(delay(1.3f)));
        for (int i = 0; i < total; i++) {
            Node balloon = counted.get(i);
            int number = i + 1;
            steps.add(call(() -> bursts.count(number, balloon)));
            steps.add(targeted(balloon, jumpBy(0.6f, 0, 0, 26, 1)));
        }
        steps.add(call(this::finish));
        runAction(sequence(steps));
    }
}
