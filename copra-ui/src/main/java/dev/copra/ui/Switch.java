package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A control that is on or off, with a mark that shows which and words beside that. A click anywhere on it counts. */
public abstract sealed class Switch extends Control permits CheckBox, RadioButton, Toggle {
    /** The words, their gap from the mark, and the size of the whole. */
    public static final StyleKey STYLE =
            StyleKey.of("switch", theme -> theme.plain().withMinSize(0, theme.controlHeightPlus(-0.2f)));

    private static final float SECONDS_TO_SWITCH = 0.16f;

    private final List<Consumer<Boolean>> listeners = new ArrayList<>();
    private final StyleKey offKey;
    private final boolean markLast;
    private final Text text;
    private final Easing shift;
    private boolean on;

    Switch(CharSequence words, boolean on, StyleKey offKey, boolean markLast) {
        super(STYLE);
        this.on = on;
        this.offKey = offKey;
        this.markLast = markLast;
        text = addChild(new Text(words));
        shift = addComponent(new Easing(on ? 1 : 0, SECONDS_TO_SWITCH, this::invalidateDrawing));
        if (words.length() == 0) {
            setAlign(Align.START);
        }
    }

    public final boolean isOn() {
        return on;
    }

    /** Switches it without telling the listeners, which hear only of the player's changes. */
    public final Switch setOn(boolean newOn) {
        on = newOn;
        shift.glideTo(on ? 1 : 0);
        return this;
    }

    /** Calls back with the new state each time that the player switches it. */
    public final Switch onChange(Consumer<Boolean> listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    public final Switch setText(CharSequence words) {
        text.setText(words);
        return this;
    }

    public final String getText() {
        return text.getText();
    }

    @Override
    protected void onClick() {
        boolean now = !on;
        setOn(now);
        for (Consumer<Boolean> listener : new ArrayList<>(listeners)) {
            listener.accept(now);
        }
    }

    @Override
    protected final float measureWidth() {
        return besideText() + widthOf(text);
    }

    @Override
    protected final float measureMinWidth() {
        return besideText() + minWidthOf(text);
    }

    @Override
    protected final float measureHeight(float width) {
        Insets padding = style().padding();
        float words = heightOf(text, Math.max(0, width - besideText()));
        return Math.max(markSize().height(), words) + padding.top() + padding.bottom();
    }

    @Override
    protected final void layOut() {
        Insets padding = style().padding();
        float left = markLast ? padding.left() : besideText() - padding.right();
        place(text, left, padding.bottom(), getWidth() - besideText(), getHeight() - padding.top() - padding.bottom());
    }

    @Override
    protected final void onLookChanged() {
        Style own = style();
        Style words = text.style();
        Color color = own.color(state());
        if (!words.font().equals(own.font())
                || words.fontSize() != own.fontSize()
                || !words.color(text.state()).equals(color)) {
            text.setStyle(body -> body.withFont(own.font())
                    .withFontSize(own.fontSize())
                    .withColor(color)
                    .withColor(WidgetState.DISABLED, color));
        }
    }

    @Override
    protected final void paint(Painter painter) {
        super.paint(painter);
        Insets padding = style().padding();
        Size size = markSize();
        float x = markLast ? getWidth() - padding.right() - size.width() : padding.left();
        float y = Math.round((getHeight() + padding.bottom() - padding.top() - size.height()) / 2);
        paintMark(painter, new Rect(x, y, size.width(), size.height()), shift.value());
    }

    /** Paints the mark, at a point from 0 to 1 on its way from off to on. */
    abstract void paintMark(Painter painter, Rect mark, float progress);

    /** Paints a part's skin in the present state. */
    final void paintPart(Painter painter, StyleKey part, Rect area) {
        style(part).skin(state()).paint(painter, area.x(), area.y(), area.width(), area.height());
    }

    /** Returns the style of an empty box or circle. */
    static Style hollow(Theme theme, float radius) {
        Palette palette = theme.palette();
        Plate plate = Plate.of(palette.background(), radius);
        float line = theme.em(0.1f);
        return theme.plain()
                .withSkin(plate.withBorder(line, Color.mix(palette.outline(), palette.mutedText(), 0.4f)))
                .withSkin(WidgetState.HOVERED, plate.withBorder(line, palette.mutedText()))
                .withSkin(
                        WidgetState.PRESSED, plate.withColor(palette.control()).withBorder(line, palette.mutedText()))
                .withSkin(
                        WidgetState.DISABLED,
                        Plate.of(Color.CLEAR, radius).withBorder(line, palette.faded(palette.outline())))
                .withMinSize(theme.em(1.3f), theme.em(1.3f));
    }

    private Size markSize() {
        return style(offKey).minSize();
    }

    private float besideText() {
        Insets padding = style().padding();
        return padding.left()
                + padding.right()
                + markSize().width()
                + (getText().isEmpty() ? 0 : style().gap());
    }
}
