package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.input.InputActionFeed;
import dev.copra.input.InputVector;
import dev.copra.input.Touch;
import dev.copra.math.Color;
import dev.copra.math.Vec2;

/** A stick for a thumb, which works four named actions as a gamepad's stick does. It never takes the focus. */
public final class Joystick extends Control {
    /** The base. Its least width is its diameter. */
    public static final StyleKey STYLE = StyleKey.of(
            "joystick",
            theme -> theme.plain()
                    .withSkin(ActionButton.glass(theme, theme.palette().background(), 110))
                    .withMinSize(theme.em(7), theme.em(7)));

    public static final StyleKey KNOB = StyleKey.of(
            "joystick knob",
            theme -> theme.plain()
                    .withSkin(round(theme.palette().text().withAlpha(170)))
                    .withSkin(
                            WidgetState.PRESSED,
                            ActionButton.glass(theme, theme.palette().accent(), 255))
                    .withSkin(WidgetState.DISABLED, round(theme.palette().text().withAlpha(50)))
                    .withMinSize(theme.em(3), theme.em(3)));

    /** The part of the travel that counts as none, since a thumb never lands in the very middle. */
    private static final float DEAD_ZONE = 0.15f;

    private final InputActionFeed left;
    private final InputActionFeed right;
    private final InputActionFeed down;
    private final InputActionFeed up;
    private boolean floating;
    private boolean held;

    /** The middle of the base, from the middle of the widget. */
    private Vec2 shift = Vec2.ZERO;

    /** Of length 1 at most. */
    private Vec2 tilt = Vec2.ZERO;

    public Joystick(InputVector directions) {
        super(STYLE);
        left = directions.left().newFeed();
        right = directions.right().newFeed();
        down = directions.down().newFeed();
        up = directions.up().newFeed();
        setFocusable(false);
    }

    /** Makes the base jump to wherever the thumb comes down. Give the widget a large size, such as half the screen. */
    public Joystick setFloating(boolean floats) {
        floating = floats;
        return this;
    }

    @Override
    protected void onPointerDown(Touch touch) {
        keepTouch(touch);
        held = true;
        shift = floating ? fromMiddle(touch) : Vec2.ZERO;
        onPointerMoved(touch);
    }

    @Override
    protected void onPointerMoved(Touch touch) {
        Vec2 reach = fromMiddle(touch).minus(shift).times(1 / travel());
        if (Float.isFinite(reach.length())) {
            lean(reach.length() > 1 ? reach.normalized() : reach);
        }
    }

    @Override
    protected void onPointerUp(Touch touch, boolean cancelled) {
        held = false;
        shift = Vec2.ZERO;
        lean(Vec2.ZERO);
    }

    @Override
    protected WidgetState state() {
        return !isEnabled() ? WidgetState.DISABLED : held ? WidgetState.PRESSED : WidgetState.NORMAL;
    }

    @Override
    protected void paint(Painter painter) {
        paintDisc(painter, style(), shift);
        paintDisc(painter, style(KNOB), shift.plus(tilt.times(travel())));
    }

    private void paintDisc(Painter painter, Style style, Vec2 middle) {
        float size = style.minSize().width();
        float x = middle.x() + (getWidth() - size) / 2;
        float y = middle.y() + (getHeight() - size) / 2;
        style.skin(state()).paint(painter, x, y, size, size);
    }

    private void lean(Vec2 newTilt) {
        tilt = newTilt;
        invalidateDrawing();
        Vec2 value = tilt.normalized().times(Math.max(0, (tilt.length() - DEAD_ZONE) / (1 - DEAD_ZONE)));
        feed(left, right, value.x());
        feed(down, up, value.y());
    }

    /** The release comes first, so that opposites are never held together. */
    private static void feed(InputActionFeed negative, InputActionFeed positive, float value) {
        (value < 0 ? positive : negative).set(0);
        (value < 0 ? negative : positive).set(Math.min(1, Math.abs(value)));
    }

    /** The knob goes far enough to overhang the base a little. */
    private float travel() {
        return Math.max(1, style().minSize().width() / 2 - style(KNOB).minSize().width() / 4);
    }

    private Vec2 fromMiddle(Touch touch) {
        return convertToNodeSpace(touch.x(), touch.y()).minus(new Vec2(getWidth() / 2, getHeight() / 2));
    }

    private static Skin round(Color color) {
        return Plate.of(color, Plate.ROUND);
    }
}
