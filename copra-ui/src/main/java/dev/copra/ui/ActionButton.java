package dev.copra.ui;

import dev.copra.input.InputAction;
import dev.copra.input.InputActionFeed;
import dev.copra.input.Touch;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;

/**
 * A round button for a thumb, which holds a named action from when it is touched until the thumb lifts, even if that has
 * drifted off. It never takes the focus.
 */
public final class ActionButton extends Control {
    public static final StyleKey STYLE = StyleKey.of(
            "action button",
            theme -> theme.plain()
                    .withSkin(glass(theme, theme.palette().background(), 110))
                    .withSkin(WidgetState.PRESSED, glass(theme, theme.palette().accent(), 220))
                    .withColor(WidgetState.PRESSED, theme.palette().onAccent())
                    .withFont(theme.boldFont())
                    .withPadding(theme.em(0.5f), theme.em(0.5f))
                    .withMinSize(theme.em(4.4f), theme.em(4.4f)));

    private final InputActionFeed feed;
    private final Node face;
    private boolean held;

    public ActionButton(InputAction action, CharSequence text) {
        super(STYLE);
        feed = action.newFeed();
        face = addChild(new Label(text, style().font(), style().fontSize()));
        setFocusable(false);
    }

    /** Makes a button that shows a node, such as a sprite, at its own size. */
    public ActionButton(InputAction action, Node icon) {
        super(STYLE);
        feed = action.newFeed();
        face = addChild(icon);
        setFocusable(false);
    }

    /** Returns a disc that the game shows through, with a rim that can be seen on any picture. */
    static Plate glass(Theme theme, Color color, int alpha) {
        return Plate.of(color.withAlpha(alpha), Plate.ROUND)
                .withBorder(theme.em(0.12f), theme.palette().text().withAlpha(130));
    }

    @Override
    protected void onPointerDown(Touch touch) {
        keepTouch(touch);
        hold(true);
    }

    @Override
    protected void onPointerUp(Touch touch, boolean cancelled) {
        hold(false);
    }

    @Override
    protected WidgetState state() {
        return !isEnabled() ? WidgetState.DISABLED : held ? WidgetState.PRESSED : WidgetState.NORMAL;
    }

    @Override
    protected float measureWidth() {
        return widthOf(face) + style().padding().left() + style().padding().right();
    }

    @Override
    protected float measureHeight(float width) {
        return heightOf(face, widthOf(face))
                + style().padding().top()
                + style().padding().bottom();
    }

    @Override
    protected void layOut() {
        float width = widthOf(face);
        float height = heightOf(face, width);
        place(face, (getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
    }

    @Override
    protected void onLookChanged() {
        if (face instanceof Label label) {
            style().applyTo(label, state());
        }
    }

    private void hold(boolean nowHeld) {
        held = nowHeld;
        showLook();
        feed.set(held ? 1 : 0);
    }
}
