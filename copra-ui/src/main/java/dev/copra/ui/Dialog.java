package dev.copra.ui;

import dev.copra.input.InputAction;
import dev.copra.math.Color;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A modal panel over a dimmed screen, with a title, any content, and buttons that close it. When it opens, the focus goes
 * to the first control in the content, or else to the primary button, or else to the first.
 */
public final class Dialog extends Popup {
    /** What dims the screen. */
    public static final StyleKey SCRIM = StyleKey.of(
            "dialog scrim", theme -> theme.get(Screen.STYLE).withSkin(Plate.of(Color.BLACK.withAlpha(140), 0)));

    public static final StyleKey PANEL = StyleKey.of(
            "dialog panel",
            theme -> theme.get(Panel.STYLE).withGap(theme.em(0.9f)).withMinSize(theme.em(18), 0));

    /** Beyond this, text wraps rather than widen the dialog. */
    private static final float WIDEST_IN_EMS = 26;

    private static final float SECONDS_TO_APPEAR = 0.2f;

    private final Panel panel = addChild(new Panel());
    private final Box buttons = new Row().setJustify(Align.END);
    private final Easing entrance = addComponent(new Easing(1, SECONDS_TO_APPEAR, this::showEntrance));
    private final List<Runnable> dismissListeners = new ArrayList<>();
    private @Nullable Button primary;

    /** Makes a dialog with a message, which scrolls if the screen is too short for it. */
    public Dialog(CharSequence title, CharSequence message) {
        // Text takes no focus, so the view need leave no room for a ring.
        this(title, new ScrollView(new Text(message)).setStyle(Control.FOCUS_RING, ring -> ring.withPadding(0, 0)));
    }

    /** Makes a dialog with its content in a column. An empty title takes no room. */
    public Dialog(CharSequence title, Node... content) {
        setStyle(SCRIM);
        panel.setStyle(PANEL);
        panel.addChild(Text.title(title)).setVisible(title.length() > 0);
        for (Node node : content) {
            panel.addChild(node);
        }
        panel.addChild(buttons).setVisible(false);
    }

    /** Adds a button that only closes the dialog. */
    public Dialog addButton(CharSequence text) {
        return addButton(text, () -> {});
    }

    /** Adds a button, to the right of those before, that closes the dialog and then runs an action. */
    public Dialog addButton(CharSequence text, Runnable action) {
        return addButton(text, Button.STYLE, action);
    }

    /** Like {@link #addButton(CharSequence, Runnable)}, in a style such as {@link Button#PRIMARY}. */
    public Dialog addButton(CharSequence text, StyleKey style, Runnable action) {
        Objects.requireNonNull(action, "action");
        Button button = new Button(text, () -> {
            close();
            action.run();
        });
        button.setStyle(style);
        if (style.equals(Button.PRIMARY)) {
            primary = button;
        }
        return addButton(button);
    }

    /** Adds a button that does not close the dialog by itself, as for a form that must be checked first. */
    public Dialog addButton(Button button) {
        buttons.addChild(button);
        buttons.setVisible(true);
        return this;
    }

    /** Calls back when the player has backed out rather than press a button. The dialog has closed by then. */
    public Dialog onDismiss(Runnable listener) {
        dismissListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    @Override
    public Dialog onClose(Runnable listener) {
        super.onClose(listener);
        return this;
    }

    @Override
    public Dialog setDismissible(boolean dismissible) {
        super.setDismissible(dismissible);
        return this;
    }

    @Override
    public Dialog setDismissible(BooleanSupplier mayClose) {
        super.setDismissible(mayClose);
        return this;
    }

    @Override
    public Dialog letThrough(InputAction... actions) {
        super.letThrough(actions);
        return this;
    }

    @Override
    protected void onOpen() {
        entrance.jumpTo(0);
        entrance.glideTo(1);
        if (!holds(ui.getFocused())) {
            Control first = Focus.firstIn(panel);
            Control start = primary != null && buttons.holds(first) ? primary : first;
            if (start != null) {
                start.requestFocus();
            }
        }
    }

    @Override
    protected void dismiss() {
        close();
        for (Runnable listener : new ArrayList<>(dismissListeners)) {
            listener.run();
        }
    }

    @Override
    protected void layOut() {
        float em = style().fontSize();
        float wanted = Math.max(minWidthOf(panel), Math.min(widthOf(panel), WIDEST_IN_EMS * em));
        float width = (float) Math.floor(Math.min(wanted, getWidth() - paddingAcross()));
        float height = Math.min(heightOf(panel, width), getHeight() - paddingDown());
        float drop = (1 - entrance.value()) * em;
        place(
                panel,
                Math.round((getWidth() - width) / 2),
                Math.round((getHeight() - height) / 2 - drop),
                width,
                height);
    }

    private void showEntrance() {
        setOpacity(Math.round(255 * entrance.value()));
        invalidateLayout();
    }
}
