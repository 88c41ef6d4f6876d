package dev.copra.ui;

import dev.copra.math.Color;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.time.Handle;

/**
 * A short message at the bottom of the screen that goes away by itself. It takes no input, and outlasts a change of scene.
 * Toasts show one at a time, in turn, in the game's theme.
 */
public final class Toast extends Box implements Handle {
    public static final StyleKey STYLE = StyleKey.of(
            "toast",
            theme -> theme.plain()
                    .withSkin(Plate.of(theme.palette().text(), theme.radius() * 1.2f)
                            .withShadow(theme.em(0.4f), Color.BLACK.withAlpha(50)))
                    .withPadding(theme.em(1), theme.em(0.55f)));

    public static final StyleKey TEXT = StyleKey.of(
            "toast text",
            theme -> theme.get(Text.BODY).withColor(theme.palette().background()));

    private static final float SECONDS_TO_FADE = 0.2f;
    private static final float SECONDS_TO_NOTICE = 2;
    private static final float SECONDS_A_CHARACTER = 0.05f;

    private final Text text;
    private final float seconds;
    private float age;

    private Toast(CharSequence message, float seconds) {
        super(STYLE, true);
        this.seconds = Checks.positive(seconds, "duration");
        text = addChild(new Text(message, TEXT));
        setOpacity(0);
        scheduleUpdate();
    }

    /** Shows a message for long enough to read it. */
    public static Toast show(CharSequence message) {
        return show(message, SECONDS_TO_NOTICE + SECONDS_A_CHARACTER * message.length());
    }

    /** Shows a message for some seconds of real time. If the last toast says the same, that one starts afresh instead. */
    public static Toast show(CharSequence message, float seconds) {
        Screen shelf = Shelf.current();
        int waiting = shelf.getChildCount();
        if (waiting > 0
                && shelf.getChild(waiting - 1) instanceof Toast last
                && last.getText().contentEquals(message)) {
            last.age = Math.min(last.age, SECONDS_TO_FADE);
            return last;
        }
        Toast toast = shelf.add(new Toast(message, seconds), Anchor.BOTTOM);
        toast.setVisible(waiting == 0);
        return toast;
    }

    public String getText() {
        return text.getText();
    }

    /** Takes the toast away, or out of the queue. */
    @Override
    public void cancel() {
        Node shelf = getParent();
        removeFromParent();
        if (shelf != null && shelf.getChildCount() == 0) {
            shelf.removeFromParent();
        } else if (shelf != null) {
            shelf.getChild(0).setVisible(true);
        }
    }

    /** Tells whether the toast is showing or waiting its turn. */
    @Override
    public boolean isActive() {
        return isRunning();
    }

    @Override
    protected void update(float dt) {
        if (isVisible()) {
            age += dt;
            float presence = Math.min(1, Math.min(age, seconds - age) / SECONDS_TO_FADE);
            setOpacity(Math.round(255 * Math.max(0, presence)));
            if (age >= seconds) {
                cancel();
            }
        }
    }

    /** Holds the toasts, in the overlay, while there are any. */
    private static final class Shelf extends Screen {
        static Screen current() {
            Node overlay = Director.current().overlay();
            for (Node child : overlay.getChildren()) {
                if (child instanceof Shelf shelf) {
                    return shelf;
                }
            }
            Screen shelf = overlay.addChild(new Shelf(), Integer.MAX_VALUE);
            shelf.setStyle(style -> style.withSkin(Skin.NONE));
            return shelf;
        }
    }
}
