package dev.copra.ui;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.testkit.TestGame;

/** A finger's moves on things that scroll. Each starts in the middle of a node. */
final class Swipes {
    private Swipes() {}

    /** Drags and holds still, without lifting. Returns where the finger is. */
    static Vec2 pull(TestGame game, Node from, float x, float y) {
        Vec2 end = move(game, from, x, y, 6, 60);
        game.advance(0.15);
        return end;
    }

    static void drag(TestGame game, Node from, float x, float y) {
        lift(game, pull(game, from, x, y));
    }

    /** Covers a distance in a tenth of a second, and lifts while moving. */
    static void fling(TestGame game, Node from, float x, float y) {
        lift(game, move(game, from, x, y, 6, 60));
    }

    static Vec2 move(TestGame game, Node from, float x, float y, int frames, int framesPerSecond) {
        Vec2 start = Bench.along(from, 0.5f);
        game.touchDown(0, start.x(), start.y());
        for (int frame = 1; frame <= frames; frame++) {
            game.touchMove(0, start.x() + x * frame / frames, start.y() + y * frame / frames);
            game.step(1, 1.0 / framesPerSecond);
        }
        return start.plus(new Vec2(x, y));
    }

    static void lift(TestGame game, Vec2 at) {
        game.touchUp(0, at.x(), at.y());
        game.step();
    }

    static void wheel(TestGame game, Node over, float x, float y) {
        Vec2 at = Bench.along(over, 0.5f);
        game.mouseScroll(at.x(), at.y(), x, y);
        game.advance(1);
    }

    static boolean shows(Node view, Node node) {
        Rect outer = FocusSearch.boundsOf(view);
        Rect inner = FocusSearch.boundsOf(node);
        return inner.x() >= outer.x()
                && inner.right() <= outer.right()
                && inner.y() >= outer.y()
                && inner.top() <= outer.top();
    }
}
