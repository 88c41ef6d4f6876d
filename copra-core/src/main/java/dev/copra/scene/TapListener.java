package dev.copra.scene;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import java.util.function.Consumer;

/** Turns a touch that begins and ends on a shown node into a tap. */
final class TapListener implements TouchListener {
    private final Node node;
    private final Consumer<Touch> onTap;

    TapListener(Node node, Consumer<Touch> onTap) {
        this.node = node;
        this.onTap = onTap;
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        return node.isHitAt(touch.x(), touch.y());
    }

    /** Tells whether a touch that is beginning is plainly elsewhere. No game code runs. */
    boolean misses(Touch touch, HitTester tester) {
        return !tester.hits(node, touch.x(), touch.y());
    }

    @Override
    public void onTouchEnded(Touch touch) {
        if (node.isHitAt(touch.x(), touch.y())) {
            onTap.accept(touch);
        }
    }
}
