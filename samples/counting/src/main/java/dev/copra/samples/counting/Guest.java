package dev.copra.samples.counting;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.hide;
import static dev.copra.actions.Actions.jumpTo;
import static dev.copra.actions.Actions.scaleBy;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;

import dev.copra.graphics.Insets;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.nodes.NineSlice;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An animal behind a tray, with a mat for each serving that it wants. A dish may be dropped anywhere on either. */
final class Guest extends Node {
    private static final float HEIGHT = 420;
    private static final float TRAY_EDGE = 13;
    private static final float FLIGHT_SECONDS = 0.3f;

    final Order order;
    final Friend friend;

    private final Bursts bursts;
    private final Label figure;
    private final List<Node> mats = new ArrayList<>();
    private final List<Dish> served = new ArrayList<>();

    /** Its position is the middle of its bottom edge. */
    Guest(Order order, float width, Bursts bursts) {
        this.order = order;
        this.bursts = bursts;
        setName("guest for " + order.portion());
        setContentSize(width, HEIGHT);
        setAnchorPoint(0.5f, 0);

        friend = addChild(new Friend(order.animal()));
        float trayHeight = layTray();
        friend.setPosition(width / 2, trayHeight - 42);

        boolean alone = width > Counting.WIDTH / 2f;
        Sprite bubble = addChild(Look.sprite("bubble"));
        bubble.setScale(alone ? 1.2f : 0.8f);
        bubble.setPosition(width / 2 + (alone ? 186 : 126), friend.getY() + (alone ? 196 : 222));
        figure = Nodes.addCentred(bubble, Look.label(Integer.toString(order.total()), 80, Look.BERRY));
    }

    boolean wants(Node node) {
        return !isServed() && node instanceof Dish dish && dish.portion.equals(order.portion());
    }

    boolean isServed() {
        return served.size() == order.servings();
    }

    /** Returns the mat that the next dish goes on. There is none once it is served. */
    Node nextMat() {
        return mats.get(served.size());
    }

    void take(Dish dish) {
        Node mat = nextMat();
        served.add(dish);
        dish.settleOn(mat);
        mat.runAction(sequence(delay(0.2f), call(mat::removeAllChildren)));
        bursts.sparkle(mat);
        if (order.portion().onPlate()) {
            say(order.total()); // Below the tray, it would seem to be the number of another plate.
        } else {
            bursts.count(served.size(), mat);
        }
        friend.hop(1);
    }

    /** Eats piece by piece, counting them all again in its bubble, and then calls back. */
    void eat(Runnable whenFull) {
        List<Action> meal = new ArrayList<>(List.of(delay(1), call(friend::lookEager)));
        int eaten = 0;
        for (Dish dish : served) {
            for (Node piece : dish.pieces()) {
                int number = ++eaten;
                meal.add(call(() -> toMouth(piece, number)));
                meal.add(delay(FLIGHT_SECONDS));
                meal.add(call(this::munch));
                meal.add(delay(0.35f));
            }
        }
        meal.add(call(() -> friend.hop(2)));
        meal.add(call(whenFull));
        runAction(sequence(meal));
    }

    private void say(int number) {
        Sound.count(number);
        figure.setText(Integer.toString(number));
        figure.runAction(sequence(scaleTo(0.12f, 1.4f), scaleTo(0.25f, 1)));
    }

    private void toMouth(Node piece, int number) {
        say(number);
        Vec2 mouth = Nodes.centreOf(friend.mouth, Objects.requireNonNull(piece.getParent()));
        piece.runAction(sequence(
                spawn(jumpTo(FLIGHT_SECONDS, mouth.x(), mouth.y(), 50, 1), scaleBy(FLIGHT_SECONDS, 0.45f)), hide()));
    }

    private void munch() {
        Sound.MUNCH.play();
        friend.chew();
    }

    /** Puts the mats in rows of five at most, as large as the room allows, and returns the tray's height. */
    private float layTray() {
        int count = order.servings();
        int rows = count > 5 ? 2 : 1;
        int columns = (count + rows - 1) / rows;
        float largest = order.portion().onPlate() ? 164 : rows == 2 ? 84 : 126;
        float cell = Math.min(largest, (getWidth() - 2 * TRAY_EDGE - 10) / columns);

        NineSlice tray = addChild(new NineSlice(Look.frame("tray"), new Insets(44)));
        tray.setContentSize(Math.max(200, columns * cell + 2 * TRAY_EDGE + 6), rows * cell + 2 * TRAY_EDGE);
        tray.setPosition(getWidth() / 2, tray.getHeight() / 2);
        for (int i = 0; i < count; i++) {
            Sprite mat = addChild(order.portion().mat());
            mat.setScale((cell - 4) / mat.getWidth());
            mat.setPosition(tray.getPosition().plus(Nodes.inRows(i, count, 5, cell, cell)));
            mats.add(mat);
        }
        return tray.getHeight();
    }
}
