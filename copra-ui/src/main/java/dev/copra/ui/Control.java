package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.input.CursorShape;
import dev.copra.input.MouseMoved;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Color;
import dev.copra.scene.Listener;

/**
 * A widget that the player works: it can be hovered, pressed, focused and clicked. It follows one finger at a time, and
 * keeps touches on it from the nodes behind, even when it is disabled.
 */
public abstract class Control extends Widget {
    /** Painted around the focused control, further out by its padding, while keys or a gamepad are in use. */
    public static final StyleKey FOCUS_RING = StyleKey.of("focus ring", theme -> {
        Color color = Color.mix(theme.palette().accent(), theme.palette().text(), 0.45f);
        float reach = theme.em(0.2f);
        return theme.plain()
                .withSkin(Plate.of(Color.CLEAR, theme.radius() + reach).withBorder(theme.em(0.1f), color))
                .withPadding(reach, reach);
    });

    private static final int NO_FINGER = -1;

    /** Set while the control is off screen and is to have the focus when it comes on. */
    boolean awaitsFocus;

    private final Listener touches;
    private int finger = NO_FINGER;
    private boolean pressed;
    private boolean hovered;

    protected Control(StyleKey styleKey) {
        super(styleKey);
        touches = onTouch(new Presses()).setSwallowing(true);
        on(MouseMoved.class, move -> setHovered(ui.hover.claim(isHitAt(move.x(), move.y()))));
    }

    /** Takes the focus if it can have it: now, or else when it comes on screen. */
    public final void requestFocus() {
        getDirector().checkGameThread();
        awaitsFocus = !isRunning();
        ui.focus.request(this);
    }

    public final boolean isFocused() {
        return ui.getFocused() == this;
    }

    /** Tells whether a finger, key or button is holding the control down, so that letting go would click it. */
    public final boolean isPressed() {
        return pressed && isUsable();
    }

    public final boolean isHovered() {
        return hovered && isUsable();
    }

    /** Does what a tap would, unless the control is disabled. */
    public final void click() {
        getDirector().checkGameThread();
        if (isEnabled()) {
            onClick();
        }
    }

    /** A touch has begun and ended on the control, or Enter, Space or the gamepad's accept was pressed and released. */
    protected void onClick() {}

    /**
     * A finger has come down on the control. Like the next two, this is only for the finger that it follows. The touch
     * is in the world: see {@link #convertToNodeSpace}.
     */
    protected void onPointerDown(Touch touch) {}

    protected void onPointerMoved(Touch touch) {}

    /** The finger has lifted, or with {@code cancelled} was taken away. This comes before {@link #onClick}. */
    protected void onPointerUp(Touch touch, boolean cancelled) {}

    protected void onFocusChanged(boolean focused) {}

    /** Keeps a touch for this control alone, so that no scroll view around it takes the drag. */
    protected final void keepTouch(Touch touch) {
        touches.takeOver(touch);
    }

    @Override
    protected WidgetState state() {
        if (!isEnabled()) {
            return WidgetState.DISABLED;
        } else if (pressed) {
            return WidgetState.PRESSED;
        } else if (showsFocus()) {
            return WidgetState.FOCUSED;
        }
        return hovered ? WidgetState.HOVERED : WidgetState.NORMAL;
    }

    /** Returns the cursor that shows while the control is hovered. */
    CursorShape cursor() {
        return CursorShape.ARROW;
    }

    boolean wearsRing() {
        return true;
    }

    final boolean isUsable() {
        return isShown() && isEnabled() && !isPaused();
    }

    /** Ends a press by a key or a button. One by a finger goes on. */
    final void releaseKey() {
        if (finger == NO_FINGER) {
            setPressed(false);
        }
    }

    final void setPressed(boolean newPressed) {
        if (newPressed != pressed) {
            pressed = newPressed;
            showLook();
        }
    }

    final void setHovered(boolean newHovered) {
        if (newHovered != hovered) {
            hovered = newHovered;
            if (hovered) {
                ui.hover.enter(this);
            } else {
                ui.hover.leave(this);
            }
            showLook();
        }
    }

    @Override
    final void paintFocus(Painter painter) {
        if (showsFocus() && wearsRing()) {
            Style ring = style(FOCUS_RING);
            Insets reach = ring.padding();
            float width = getWidth() + reach.left() + reach.right();
            float height = getHeight() + reach.top() + reach.bottom();
            ring.skin(WidgetState.NORMAL).paint(painter, -reach.left(), -reach.bottom(), width, height);
        }
    }

    @Override
    final void onPresenceChanged(boolean running) {
        if (!running) {
            setHovered(false);
            ui.focus.forget(this);
        } else if (awaitsFocus) {
            requestFocus();
        }
    }

    private boolean showsFocus() {
        return isFocused() && ui.isFocusVisible();
    }

    private final class Presses implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            if (!isHitAt(touch.x(), touch.y())) {
                return false;
            }
            if (finger == NO_FINGER && isEnabled()) {
                finger = touch.index();
                ui.focus.pointAt(Control.this);
                setPressed(true);
                onPointerDown(touch);
            }
            return true;
        }

        @Override
        public void onTouchMoved(Touch touch) {
            if (touch.index() != finger) {
                return;
            }
            if (isInReach()) {
                setPressed(isHitAt(touch.x(), touch.y()));
                onPointerMoved(touch);
            } else {
                letGo(touch, true);
            }
        }

        @Override
        public void onTouchEnded(Touch touch) {
            if (touch.index() == finger) {
                boolean inReach = isInReach();
                letGo(touch, !inReach);
                if (inReach && isHitAt(touch.x(), touch.y())) {
                    click();
                }
            }
        }

        @Override
        public void onTouchCancelled(Touch touch) {
            if (touch.index() == finger) {
                letGo(touch, true);
            }
        }

        /** A popup may have opened since the finger came down. */
        private boolean isInReach() {
            return isUsable() && !ui.focus.isShutOut(Control.this);
        }

        private void letGo(Touch touch, boolean cancelled) {
            finger = NO_FINGER;
            setPressed(false);
            onPointerUp(touch, cancelled);
        }
    }
}
