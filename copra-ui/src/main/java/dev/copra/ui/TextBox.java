package dev.copra.ui;

import dev.copra.input.CursorShape;
import dev.copra.input.InputKind;
import dev.copra.input.KeyPressed;
import dev.copra.input.MouseButton;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.input.Touch;
import dev.copra.math.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link TextField} and a {@link TextArea} share. A box is <em>editing</em> while it shows a caret and has the
 * keys. That begins with a tap, with the focus unless a gamepad brought it, or with the gamepad's accept, which opens a
 * keyboard on the screen. It ends with the focus, with Escape, or with a tap elsewhere.
 *
 * @param <T> the kind of box, which the setters return
 */
public abstract sealed class TextBox<T extends TextBox<T>> extends Control permits TextField, TextArea {
    /** Its {@link WidgetState#FOCUSED} look is worn while editing. */
    public static final StyleKey STYLE = StyleKey.of("text box", theme -> {
        Palette palette = theme.palette();
        Plate plate = Plate.of(palette.background(), theme.radius());
        return theme.plain()
                .withSkin(plate.withBorder(1, palette.outline()))
                .withSkin(WidgetState.HOVERED, plate.withBorder(1, palette.mutedText()))
                .withSkin(WidgetState.FOCUSED, plate.withBorder(theme.em(0.1f), palette.accent()))
                .withSkin(WidgetState.DISABLED, plate.withBorder(1, palette.faded(palette.outline())))
                .withPadding(theme.em(0.6f), theme.em(0.4f))
                .withMinSize(theme.em(4), theme.controlHeight());
    });

    /** Its colour is that of the hint in an empty box. */
    public static final StyleKey PLACEHOLDER = StyleKey.of(
            "placeholder",
            theme -> theme.plain()
                    .withColor(Color.mix(
                            theme.palette().mutedText(), theme.palette().background(), 0.15f)));

    /** Its colour and least width are the caret's. */
    public static final StyleKey CARET = StyleKey.of(
            "caret",
            theme -> theme.plain()
                    .withColor(
                            Color.mix(theme.palette().accent(), theme.palette().text(), 0.3f))
                    .withMinSize(theme.em(0.1f), 0));

    /** Its colour lies behind selected text. */
    public static final StyleKey SELECTION = StyleKey.of(
            "selection",
            theme -> theme.plain().withColor(theme.palette().accent().withAlpha(110)));

    /** The bubble with Cut, Copy and Paste. */
    public static final StyleKey MENU = StyleKey.of(
            "edit menu",
            theme -> theme.plain()
                    .withSkin(Plate.of(theme.palette().control(), theme.radius())
                            .withShadow(theme.em(0.4f), Color.BLACK.withAlpha(50)))
                    .withPadding(theme.em(0.8f), theme.em(0.3f))
                    .withGap(theme.em(1.2f))
                    .withMinSize(0, theme.controlHeight()));

    /** A key of the keyboard that a gamepad opens. Its least size is the key's. */
    public static final StyleKey KEY = StyleKey.of(
            "key",
            theme -> theme.filled(theme.palette().control(), theme.radius() * 0.7f)
                    .withFontSize(theme.em(0.9f))
                    .withMinSize(theme.em(2.2f), theme.em(1.8f)));

    private static final float PREFERRED_EMS = 14;
    private static final int LINES_PER_NOTCH = 2;

    final TextEditor editor;
    final TextPointer pointer;

    private final List<Consumer<String>> changeListeners = new ArrayList<>();
    private final List<Consumer<String>> submitListeners = new ArrayList<>();
    private @Nullable Typing typing;
    private String reported = "";

    /** Set while the focus is moved for the box's own ends, which must not start editing again. */
    private boolean refocusing;

    /** A touch ends in a click too, which must not be taken for Enter's or the gamepad's. */
    private boolean clickIsByPointer;

    TextBox(boolean multiline, CharSequence text) {
        super(STYLE);
        editor = new TextEditor(multiline, this::edited);
        pointer = new TextPointer(this, editor);
        addChild(editor.pane);
        on(MousePressed.class, this::onMousePressed);
        on(MouseScrolled.class, this::onWheel);
        onLookChanged();
        setText(text);
    }

    /**
     * Replaces the text and forgets its history, without calling back. The length limit and the filter do not apply.
     * Setting the text that it has already changes nothing.
     */
    public final T setText(CharSequence text) {
        String wanted = editor.model.rules.clean(text.toString());
        if (!wanted.equals(getText())) {
            reported = wanted;
            editor.reset(wanted);
        }
        return self();
    }

    /** Returns the text. An unfinished composition counts as far as the limit and the filter would let it stay. */
    public final String getText() {
        return editor.model.text();
    }

    /** Shows a hint while the box is empty. */
    public final T setPlaceholder(CharSequence hint) {
        editor.pane.setPlaceholder(hint);
        return self();
    }

    public final String getPlaceholder() {
        return editor.pane.placeholder();
    }

    /** Limits what the player can enter to so many characters as a reader counts them, which is 10,000 at first. */
    public final T setMaxLength(int graphemes) {
        Checks.positive(graphemes, "greatest length");
        editor.model.rules.maxLength = graphemes;
        return self();
    }

    /** Limits what the player can enter. The filters for numbers also ask for a soft keyboard of digits. */
    public final T setFilter(TextFilter filter) {
        editor.model.rules.filter = Objects.requireNonNull(filter, "filter");
        return self();
    }

    /** Calls back with the text each time that the player has changed it. */
    public final T onChange(Consumer<String> listener) {
        changeListeners.add(Objects.requireNonNull(listener, "listener"));
        return self();
    }

    /** Calls back with the text on Enter or a keyboard's Done. In an area, Enter needs Control or Command. */
    public final T onSubmit(Consumer<String> listener) {
        submitListeners.add(Objects.requireNonNull(listener, "listener"));
        return self();
    }

    /** Returns the text as it is shown, with its selection and composition. */
    public final TextValue getValue() {
        return editor.value();
    }

    /**
     * Selects between two indices of {@link #getText}, with the caret at the second.
     *
     * @throws IllegalArgumentException if either is outside the text
     */
    public final T select(int anchor, int caret) {
        editor.finishComposing();
        editor.edit(editor.value().select(anchor, caret));
        return self();
    }

    public final T selectAll() {
        return select(0, getText().length());
    }

    public final boolean isEditing() {
        return typing != null;
    }

    /** Puts the caret and the keyboard away. The box keeps the focus, and Enter starts editing again. */
    public final void stopEditing() {
        if (typing != null) {
            typing.stop();
        }
    }

    @Override
    protected final float measureWidth() {
        return PREFERRED_EMS * style().fontSize();
    }

    @Override
    protected final float measureMinWidth() {
        return style().minSize().width();
    }

    @Override
    protected final float measureHeight(float width) {
        return rows() * editor.pane.lineHeight()
                + style().padding().top()
                + style().padding().bottom();
    }

    @Override
    protected final void layOut() {
        editor.pane.fit(getWidth(), getHeight(), style().padding());
    }

    @Override
    protected final WidgetState state() {
        WidgetState usual = super.state();
        return usual == WidgetState.DISABLED
                ? usual
                : isEditing() ? WidgetState.FOCUSED : isHovered() ? WidgetState.HOVERED : WidgetState.NORMAL;
    }

    @Override
    protected final void onLookChanged() {
        editor.pane.wear(style(), style(PLACEHOLDER), style(CARET), style(SELECTION), state());
    }

    @Override
    protected final void onFocusChanged(boolean focused) {
        if (!focused && typing != null && !typing.isByGamepad()) {
            typing.stop();
        } else if (focused && typing == null && !refocusing) {
            // A finger may only be starting to scroll, and a gamepad only passing through.
            if (!ui.touchWatch.isLandingOn(this) && !isWorkedBy(InputKind.GAMEPAD)) {
                startTyping().startSession();
            }
        }
    }

    @Override
    protected final void onClick() {
        if (clickIsByPointer) {
            clickIsByPointer = false;
        } else if (!isWorkedBy(InputKind.GAMEPAD)) {
            grabKeys();
        } else if (isUsable()) {
            stopEditing();
            startTyping().openPadKeyboard();
        }
    }

    @Override
    protected final void onPointerDown(Touch touch) {
        pointer.down(touch);
    }

    @Override
    protected final void onPointerMoved(Touch touch) {
        pointer.moved(touch);
    }

    @Override
    protected final void onPointerUp(Touch touch, boolean cancelled) {
        pointer.up(touch, cancelled);
        clickIsByPointer = !cancelled && isEnabled() && isHitAt(touch.x(), touch.y());
    }

    /** The session lets modifiers through, since Shift and Tab need them. */
    @Override
    protected final boolean onKeyPressed(KeyPressed event) {
        return isEditing() && event.key().isModifier();
    }

    @Override
    protected final boolean onCancel() {
        boolean editing = isEditing();
        if (!pointer.closeMenu()) {
            stopEditing();
        }
        return editing;
    }

    // ---- Within the package

    @Override
    final CursorShape cursor() {
        return CursorShape.TEXT;
    }

    /** While editing, the border shows the focus, and a ring would double it. */
    @Override
    final boolean wearsRing() {
        return !isEditing();
    }

    abstract T self();

    abstract int rows();

    abstract TextKind kind();

    /** Starts editing with the system's keyboards, or brings back one that the player has put away. */
    final void grabKeys() {
        if (typing != null) {
            typing.showKeyboard();
            return;
        }
        refocusing = true;
        ui.focus.pointAt(this);
        refocusing = false;
        if (isFocused()) {
            startTyping().startSession();
        }
    }

    final boolean isWorkedBy(InputKind device) {
        return getDirector().events().lastInputKind() == device;
    }

    final void keep(Touch touch) {
        keepTouch(touch);
    }

    final void submit() {
        editor.finishComposing();
        tell(submitListeners, getText());
    }

    /** Has the system take a change of {@link #kind} into account. */
    final void restartSession() {
        if (typing != null && !typing.isByGamepad()) {
            typing.stop();
            grabKeys();
        }
    }

    final void typingStopped() {
        typing = null;
        pointer.closeMenu();
        editor.pane.setActive(false);
        showLook();
        editor.finishComposing();
    }

    private Typing startTyping() {
        var started = new Typing(this, editor);
        typing = started;
        editor.pane.setActive(true);
        showLook();
        return started;
    }

    private void edited() {
        pointer.closeMenu();
        if (typing != null) {
            typing.valueChanged();
        }
        if (!getText().equals(reported)) {
            reported = getText();
            tell(changeListeners, reported);
        }
    }

    private void onMousePressed(MousePressed press) {
        if (press.button() == MouseButton.RIGHT && isUsable() && isHitAt(press.x(), press.y())) {
            getDirector().events().stopPropagation();
            pointer.rightClick(press.x(), press.y());
        }
    }

    private void onWheel(MouseScrolled wheel) {
        float notches = editor.model.rules.multiline ? -wheel.amountY() : wheel.amountX();
        if (isHitAt(wheel.x(), wheel.y())
                && editor.pane.scrollBy(notches * LINES_PER_NOTCH * editor.pane.lineHeight())) {
            getDirector().events().stopPropagation();
        }
    }

    private static void tell(List<Consumer<String>> listeners, String text) {
        for (Consumer<String> listener : new ArrayList<>(listeners)) {
            listener.accept(text);
        }
    }
}
