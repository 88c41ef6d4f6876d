package dev.copra.nodes;

import dev.copra.graphics.SpriteFrame;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Text on a rounded key, or a picture, that runs a callback when a touch begins and ends on it. The finger may slide
 * off and back on between. It is anchored at its centre, and fits what it shows unless it is given a content size.
 *
 * <p>It follows one finger at a time, and works while the Director is paused. Touches on it never reach the nodes
 * behind, even when it is disabled; a hidden button takes none.
 *
 * <p>It answers taps alone, and needs nothing but core. For layout, themes, keys and gamepads, use copra-ui's button.
 */
public final class TapButton extends QuadsNode {
    private static final int NO_FINGER = -1;
    private static final float DEFAULT_FONT_SIZE = 26;
    // In font sizes.
    private static final float SIDE_PADDING = 1;
    private static final float TOP_AND_BOTTOM_PADDING = 0.52f;

    private static final Color DEFAULT_COLOR = Color.rgb(0x2F80ED);
    private static final Color DISABLED_COLOR = Color.rgb(0x8A9099);
    private static final int DISABLED_TEXT_OPACITY = 170;
    private static final Color PRESSED_IMAGE_TINT = Color.rgb(0xCCCCCC);
    private static final Color DISABLED_IMAGE_TINT = Color.rgb(0xB0B0B0).withAlpha(140);
    private static final float PRESSED_IMAGE_INSET = 0.03f;

    private final Runnable onClick;
    private final ButtonPlate plate = new ButtonPlate();
    private final @Nullable SpriteFrame image;
    private final @Nullable Label label;
    private Color backgroundColor = DEFAULT_COLOR;
    private Size fittedSize = Size.ZERO;
    private int finger = NO_FINGER;
    private boolean pressed;
    private boolean enabled = true;

    /** Makes a blue button with white text in the default bold font, at size 26. */
    public TapButton(String text, Runnable onClick) {
        this(text, DEFAULT_FONT_SIZE, onClick);
    }

    /** Makes a blue button with text of this size, in design units. */
    public TapButton(String text, float fontSize, Runnable onClick) {
        this.onClick = Objects.requireNonNull(onClick, "onClick");
        image = null;
        label = addChild(new Label(text, getDirector().fonts().defaultBold(), fontSize));
        fitText(label);
        setUp();
    }

    /** Makes a button of a picture, which darkens and shrinks a little when pressed. */
    public TapButton(SpriteFrame image, Runnable onClick) {
        this.onClick = Objects.requireNonNull(onClick, "onClick");
        this.image = Objects.requireNonNull(image, "image");
        label = null;
        setContentSize(image.size().width(), image.size().height());
        setUp();
    }

    /**
     * Changes the text.
     *
     * @throws IllegalStateException if this button shows a picture
     */
    public void setText(CharSequence text) {
        Label caption = caption();
        caption.setText(text);
        fitText(caption);
    }

    /** Returns the text, which is empty if this button shows a picture. */
    public String getText() {
        return label == null ? "" : label.getText();
    }

    /**
     * Colours the text.
     *
     * @throws IllegalStateException if this button shows a picture
     */
    public void setTextColor(Color color) {
        caption().setTextColor(color);
    }

    /**
     * Colours the key, whereas {@link #setColor} tints the text too.
     *
     * @throws IllegalStateException if this button shows a picture
     */
    public void setBackgroundColor(Color color) {
        caption();
        invalidateQuads();
        backgroundColor = Objects.requireNonNull(color, "color");
    }

    /** Switches the button on or off. Switching it off greys it, and abandons a press in progress. */
    public void setEnabled(boolean enabled) {
        if (enabled != this.enabled) {
            invalidateQuads();
            this.enabled = enabled;
            letGo();
            updateLook();
        }
    }

    public boolean isEnabled() {
        return enabled;
    }

    /** Tells whether a finger is holding the button down, so that lifting it there would run the callback. */
    public boolean isPressed() {
        return pressed && isShown();
    }

    @Override
    protected void buildQuads(Quads out) {
        if (image == null) {
            plate.draw(this, out, pressed, enabled ? backgroundColor : DISABLED_COLOR);
            return;
        }
        float insetX = pressed ? PRESSED_IMAGE_INSET * getWidth() : 0;
        float insetY = pressed ? PRESSED_IMAGE_INSET * getHeight() : 0;
        Color tint = pressed ? PRESSED_IMAGE_TINT : enabled ? Color.WHITE : DISABLED_IMAGE_TINT;
        out.add(image, insetX, insetY, getWidth() - 2 * insetX, getHeight() - 2 * insetY, tint);
    }

    @Override
    protected void onExit() {
        plate.release();
        invalidateQuads();
    }

    private void setUp() {
        setAnchorPoint(0.5f, 0.5f);
        setCascadeColor(true);
        setCascadeOpacity(true);
        onTouch(new Presses()).setSwallowing(true);
        updateLook();
    }

    private Label caption() {
        if (label == null) {
            throw new IllegalStateException(
                    this + " shows a picture, so it has no text or background to change. Tint it with setColor.");
        }
        return label;
    }

    private void fitText(Label caption) {
        if (getContentSize().equals(fittedSize)) {
            float em = caption.getFontSize();
            fittedSize = new Size(
                    caption.getWidth() + 2 * SIDE_PADDING * em, caption.getHeight() + 2 * TOP_AND_BOTTOM_PADDING * em);
            setContentSize(fittedSize.width(), fittedSize.height());
        }
    }

    private void letGo() {
        finger = NO_FINGER;
        setPressed(false);
    }

    private void setPressed(boolean pressed) {
        if (pressed != this.pressed) {
            this.pressed = pressed;
            updateLook();
        }
    }

    private void updateLook() {
        invalidateQuads();
        if (label != null) {
            label.setNormalizedPosition(0.5f, ButtonPlate.middle(pressed));
            label.setOpacity(enabled ? 255 : DISABLED_TEXT_OPACITY);
        }
    }

    private final class Presses implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            if (!isUnder(touch)) {
                return false;
            }
            if (enabled && finger == NO_FINGER) {
                finger = touch.index();
                setPressed(true);
            }
            return true;
        }

        @Override
        public void onTouchMoved(Touch touch) {
            if (touch.index() == finger) {
                setPressed(isUnder(touch));
            }
        }

        @Override
        public void onTouchEnded(Touch touch) {
            if (touch.index() == finger) {
                letGo();
                if (isUnder(touch)) {
                    onClick.run();
                }
            }
        }

        @Override
        public void onTouchCancelled(Touch touch) {
            if (touch.index() == finger) {
                letGo();
            }
        }

        private boolean isUnder(Touch touch) {
            return isHitAt(touch.x(), touch.y());
        }
    }
}
