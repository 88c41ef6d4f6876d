package dev.copra.samples.counting;

import static dev.copra.actions.Actions.hide;
import static dev.copra.actions.Actions.rotateTo;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;
import static dev.copra.actions.Actions.tween;

import dev.copra.gestures.Draggable;
import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.util.List;
import java.util.Objects;

/** A portion on the blanket, for a finger to carry. The finger moves this node, and animations work on its picture. */
final class Dish extends Node {
    /** Fingers that just miss the picture still get it. */
    private static final float MARGIN = 8;

    final Portion portion;

    /** It is picked up as the finger lands, since a small child does not know to move first. */
    final Draggable drag = addComponent(new Draggable().setStart(Draggable.Start.AT_ONCE));

    private final Sprite picture;

    Dish(Portion portion) {
        this.portion = portion;
        picture = portion.picture();
        setName(portion.toString());
        setContentSize(picture.getWidth() + 2 * MARGIN, picture.getHeight() + 2 * MARGIN);
        setAnchorPoint(0.5f, 0.5f);
        Nodes.addCentred(this, picture);
        picture.runAction(Nodes.sway(getDirector().random().nextFloat(1, 1.6f), portion.onPlate() ? 2 : 5));
    }

    /** Whether it is still to be served, and no finger has it. */
    boolean isFree() {
        return drag.isEnabled() && !drag.isDragging();
    }

    /** A lifted dish is larger, so that it shows around the finger. */
    void setLifted(boolean lifted) {
        picture.runAction(scaleTo(0.18f, lifted ? 1.25f : 1).ease(Ease.BACK_OUT));
    }

    void settleOn(Node mat) {
        drag.setEnabled(false);
        picture.stopAllActions();
        float fit = mat.getWidth() * mat.getScaleX() / picture.getWidth();
        picture.runAction(spawn(scaleTo(0.25f, portion.onPlate() ? fit : 0.92f * fit), rotateTo(0.25f, 0)));
        Vec2 from = getPosition();
        Vec2 way = Nodes.centreOf(mat, Objects.requireNonNull(getParent())).minus(from);
        // Not moveTo, which would add to a glide home that is still under way.
        runAction(tween(0.25f, 0, 1, share -> setPosition(from.plus(way.times(share))))
                .ease(Ease.QUAD_OUT));
    }

    /** Takes away a dish that nobody needs, even from under a finger. */
    void clearAway() {
        drag.setEnabled(false);
        picture.stopAllActions();
        picture.runAction(sequence(scaleTo(0.3f, 0).ease(Ease.BACK_IN), hide()));
    }

    List<Node> pieces() {
        return portion.onPlate() ? picture.getChildren() : List.of(picture);
    }
}
