package dev.copra.samples.flyer;

import dev.copra.math.Rect;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.View;
import dev.copra.scene.ViewChanged;
import dev.copra.transitions.Transitions;

/** What both scenes share: a place for menus and the sound switch, kept in position whatever the window's shape. */
abstract class Screen extends Scene {
    static final float CORNER_INSET = 40;

    private static final float MENU_WIDTH = 460;
    private static final int ABOVE_THE_GAME = 1;

    /** Its origin is the middle of the safe area, and it shrinks to fit a small one. */
    final Node menus = addChild(new Node(), ABOVE_THE_GAME);

    private final SoundSwitch soundSwitch = addChild(new SoundSwitch(), ABOVE_THE_GAME);

    Screen() {
        on(ViewChanged.class, change -> fitWindow());
    }

    /**
     * Places the scene's own nodes: scenery across the whole width, and controls within the safe area, clear of a phone's
     * notch. It runs before the first frame, and after each change of the window's shape.
     */
    abstract void layOut(float width, Rect safe);

    @Override
    protected void onEnter() {
        fitWindow();
    }

    final void goTo(Screen next) {
        Director.current().replaceScene(next, Transitions.fade(0.5f, Art.INK));
    }

    private void fitWindow() {
        View view = Director.current().view();
        Rect safe = view.getSafeArea();
        menus.setPosition(safe.centerX(), safe.centerY());
        menus.setScale(Math.min(safe.height() / Flyer.HEIGHT, safe.width() / MENU_WIDTH));
        soundSwitch.setPosition(safe.right() - CORNER_INSET, safe.top() - CORNER_INSET);
        layOut(view.getVisibleRect().width(), safe);
    }
}
