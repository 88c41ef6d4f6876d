package dev.copra.samples.counting;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.ViewChanged;
import dev.copra.transitions.Transitions;

/** What every scene has: the meadow, a stage that fits the safe area, and the grown-ups' way to the settings. */
abstract class PicnicScene extends Scene {
    /** It is 1024 by 768 units on every screen, and holds all of the play, so that pausing it pauses the game. */
    final Node stage = addChild(new Node());

    /** Its origin is the top left of the safe area. */
    final Node corner = addChild(new Node());

    private final Meadow meadow = stage.addChild(new Meadow(), -1);
    private final Bursts touches = stage.addChild(new Bursts(), 1);
    private final Gate gate = addChild(new Gate(this::openSettings));

    PicnicScene() {
        stage.setContentSize(Counting.WIDTH, Counting.HEIGHT);
        stage.setAnchorPoint(0.5f, 0.5f);
        on(ViewChanged.class, change -> fitScreen());
        // A touch that nothing else wants still gets an answer.
        meadow.onTouch(touch -> {
            touches.sparkle(touches.convertToNodeSpace(touch.x(), touch.y()), 4);
            return false;
        });
    }

    @Override
    protected void onEnter() {
        fitScreen();
    }

    final void turnTo(PicnicScene next) {
        // Both scenes run during a transition, and this one must not ask for another.
        stage.setTreePaused(true);
        getDirector().replaceScene(next, Transitions.pageTurn(0.9f));
    }

    private void openSettings() {
        if (stage.isPaused()) {
            return; // They are open already, or the page is turning.
        }
        stage.setTreePaused(true);
        Settings.dialog(() -> turnTo(PartyScene.welcome()))
                .onClose(() -> stage.setTreePaused(false))
                .open(this);
    }

    private void fitScreen() {
        Rect safe = getDirector().view().getSafeArea();
        float scale = Math.max(0.1f, Math.min(safe.width() / Counting.WIDTH, safe.height() / Counting.HEIGHT));
        stage.setScale(scale);
        stage.setPosition(safe.centerX(), safe.centerY());
        corner.setScale(scale);
        corner.setPosition(safe.x(), safe.top());
        gate.setScale(scale);
        gate.setPosition(safe.right(), safe.top());

        Rect visible = getDirector().view().getVisibleRect();
        Vec2 origin = stage.convertToNodeSpace(visible.x(), visible.y());
        meadow.cover(new Rect(origin.x(), origin.y(), visible.width() / scale, visible.height() / scale));
    }
}
