package dev.copra.samples.counting;

import dev.copra.gestures.Drag;
import dev.copra.gestures.DropTarget;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Dishes on the blanket, to be carried to the guests who want them. Any number can be carried at once. */
final class ServingRound extends Round {
    private static final float TRAYS_Y = 262;
    private static final float BLANKET_Y = 134;

    private final Supplier<String> question;
    private final List<Guest> guests = new ArrayList<>();
    private final List<Dish> dishes = new ArrayList<>();
    private int hungry;

    /** The dish that keys or a gamepad have lifted. */
    private @Nullable Dish chosen;

    /** The portions must cover the orders, and may leave some over. */
    ServingRound(Supplier<String> question, List<Order> orders, List<Portion> portions) {
        this.question = question;
        hungry = orders.size();
        float width = Math.min(760, 960f / orders.size());
        for (int i = 0; i < orders.size(); i++) {
            Guest guest = seat(new Guest(orders.get(i), width, bursts));
            guest.setPosition(Counting.WIDTH / 2f + Nodes.inRow(i, orders.size(), width), TRAYS_Y);
        }
        for (int i = 0; i < portions.size(); i++) {
            Dish dish = setOut(new Dish(portions.get(i)));
            Vec2 offset = Nodes.inRows(i, portions.size(), 6, dish.getWidth() + 14, 116);
            dish.setPosition(Counting.WIDTH / 2f + offset.x(), BLANKET_Y + offset.y());
        }
        ask();
    }

    @Override
    String question() {
        return question.get();
    }

    @Override
    void demonstrate() {
        for (Dish dish : dishes) {
            if (dish.isFree()) {
                showWay(dish, dish.getPosition());
                return;
            }
        }
    }

    @Override
    List<Node> choices() {
        if (chosen != null) {
            return new ArrayList<>(guests);
        }
        List<Node> free = new ArrayList<>();
        for (Dish dish : dishes) {
            if (dish.isFree()) {
                free.add(dish);
            }
        }
        return free;
    }

    @Override
    void choose(Node choice) {
        Dish held = chosen;
        if (choice instanceof Dish dish) {
            lift(dish);
            chosen = dish;
        } else if (held != null && choice instanceof Guest guest) {
            putBackChosen();
            if (guest.wants(held)) {
                serve(held, guest);
            } else {
                decline(held, guest);
            }
        }
    }

    @Override
    void rejoice() {
        for (Guest guest : guests) {
            guest.friend.hop(4);
        }
    }

    private Guest seat(Guest guest) {
        guests.add(addChild(guest, -1));
        guest.addComponent(new DropTarget())
                .setFilter(guest::wants)
                .onHover(drag -> guest.friend.lookEager())
                .onLeave(drag -> guest.friend.rest())
                .onDrop(drag -> serve((Dish) drag.node(), guest));
        return guest;
    }

    private Dish setOut(Dish dish) {
        dishes.add(addChild(dish));
        dish.drag.onPickUp(drag -> lift(dish)).onMiss(drag -> miss(dish, drag));
        return dish;
    }

    private void lift(Dish dish) {
        putBackChosen();
        hand.withdraw();
        Sound.LIFT.play();
        dish.setLifted(true);
    }

    private void putBackChosen() {
        if (chosen != null) {
            chosen.setLifted(false);
            chosen = null;
        }
    }

    private void serve(Dish dish, Guest guest) {
        hand.withdraw();
        guest.take(dish);
        if (guest.isServed()) {
            clearAway(dish.portion);
            guest.eat(() -> {
                if (--hungry == 0) {
                    finish();
                }
            });
        }
    }

    private void clearAway(Portion spare) {
        for (Dish dish : dishes) {
            if (dish.drag.isEnabled() && dish.portion.equals(spare)) {
                dish.clearAway();
                chosen = dish == chosen ? null : chosen;
            }
        }
    }

    /** The dish glides home by itself. A child who only tapped it, or let go too soon, is shown the way. */
    private void miss(Dish dish, Drag drag) {
        if (!dish.drag.isEnabled()) {
            return;
        }
        dish.setLifted(false);
        for (Guest guest : guests) {
            if (!guest.wants(dish) && guest.getBoundingBox().contains(dish.getX(), dish.getY())) {
                decline(dish, guest);
                return;
            }
        }
        showWay(dish, drag.home());
    }

    /** A mistake costs nothing: one animal shakes its head, and the right one waves. */
    private void decline(Dish dish, Guest guest) {
        Sound.BOING.play();
        guest.friend.shakeHead();
        Guest right = whoWants(dish);
        if (right != null) {
            right.friend.hop(2);
        }
    }

    private void showWay(Dish dish, Vec2 from) {
        Guest guest = whoWants(dish);
        if (guest != null) {
            hand.showDrag(dish.portion.picture(), from, Nodes.centreOf(guest.nextMat(), this));
        }
    }

    private @Nullable Guest whoWants(Dish dish) {
        for (Guest guest : guests) {
            if (guest.wants(dish)) {
                return guest;
            }
        }
        return null;
    }
}
