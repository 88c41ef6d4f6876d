package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.scene.Action;
import dev.copra.scene.Scene;

/** A "By" action is relative, and so can be reversed. A "To" action has a fixed goal. */
final class TransformingPage extends Scene {
    TransformingPage() {
        var row = new Exhibits(this, 5);
        row.add("rotateBy").runAction(repeatForever(rotateBy(3, 360)));
        row.add("rotateTo").runAction(repeatForever(sequence(rotateTo(0.6f, -30), rotateTo(0.6f, 30))));
        row.add("scaleBy").runAction(thereAndBack(scaleBy(1, 0.4f)));
        row.add("scaleTo").runAction(repeatForever(sequence(scaleTo(0.7f, 1.3f, 0.7f), scaleTo(0.7f, 0.8f, 1.3f))));
        row.add("skewBy").runAction(thereAndBack(skewBy(1, 30, 0)));
    }

    private static Action thereAndBack(Action action) {
        return repeatForever(sequence(action, action.reversed()));
    }
}
