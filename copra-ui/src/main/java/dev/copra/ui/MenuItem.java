package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.input.Touch;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A choice in a {@link Menu}: words, a picture, or several of them that take turns. It also works alone, placed by hand. */
public final class MenuItem extends Control {
    public static final StyleKey STYLE = StyleKey.of("menu item", theme -> {
        Palette palette = theme.palette();
        return theme.plain()
                .withFont(theme.boldFont())
                .withFontSize(theme.em(1.5f))
                .withColor(WidgetState.HOVERED, Color.mix(palette.accent(), palette.text(), 0.35f))
                .withPadding(theme.em(0.6f), theme.em(0.15f));
    });

    /** An item that shows pictures or other nodes, which its colour tints. */
    public static final StyleKey PICTURE = StyleKey.of(
            "picture menu item",
            theme -> theme.plain()
                    .withColor(Color.WHITE)
                    .withColor(WidgetState.DISABLED, new Color(150, 150, 150, 150)));

    private static final float SECONDS_TO_ZOOM = 0.12f;
    private static final float HOVERED_ZOOM = 1.05f;
    private static final float PRESSED_ZOOM = 1.15f;

    private final List<Node> faces;
    private final Kind kind;
    private final IntConsumer action;
    private final Easing zoom = addComponent(new Easing(1, SECONDS_TO_ZOOM, this::showZoom));
    private float shownZoom = 1;
    private Color shownTint = Color.WHITE;
    private int index;

    /** The other item that a finger which came down on this one is now over. */
    private @Nullable MenuItem slidOnto;

    private enum Kind {
        /** Labels in the item's style, one for each option. */
        WORDS,
        /** The game's own nodes, one for each option. */
        NODES,
        /** The game's own nodes, for normal, pressed and perhaps disabled. */
        STATES
    }

    private MenuItem(Kind kind, List<Node> faces, IntConsumer action) {
        super(kind == Kind.WORDS ? STYLE : PICTURE);
        if (faces.isEmpty()) {
            throw new IllegalArgumentException("A toggle item needs at least one option.");
        }
        this.kind = kind;
        this.faces = faces;
        this.action = Objects.requireNonNull(action, "action");
        faces.forEach(this::addChild);
    }

    /** Makes an item of words, which swells when it is pressed. */
    public static MenuItem label(CharSequence text, Runnable action) {
        return toggle(ignoringIndex(action), text);
    }

    /** Makes an item of any node, such as a sprite or a label in a font of its own, which swells when it is pressed. */
    public static MenuItem of(Node face, Runnable action) {
        return toggle(ignoringIndex(action), face);
    }

    /** Makes an item that shows another picture while it is pressed, and is greyed while it is disabled. */
    public static MenuItem sprite(Node normal, Node pressed, Runnable action) {
        return new MenuItem(Kind.STATES, List.of(normal, pressed), ignoringIndex(action));
    }

    public static MenuItem sprite(Node normal, Node pressed, Node disabled, Runnable action) {
        return new MenuItem(Kind.STATES, List.of(normal, pressed, disabled), ignoringIndex(action));
    }

    /** Makes an item that goes on to its next option at each click, and calls back with that option's index. */
    public static MenuItem toggle(IntConsumer onChange, CharSequence... options) {
        List<Node> labels = new ArrayList<>();
        for (CharSequence option : options) {
            labels.add(new Label(option, Ui.current().getTheme().fontSize()));
        }
        return new MenuItem(Kind.WORDS, labels, onChange);
    }

    public static MenuItem toggle(IntConsumer onChange, Node... options) {
        return new MenuItem(Kind.NODES, List.of(options), onChange);
    }

    /** Returns which option a toggle item shows. Any other item has just one. */
    public int getSelectedIndex() {
        return index;
    }

    /**
     * Shows an option without calling back.
     *
     * @throws IndexOutOfBoundsException if there is no such option
     */
    public MenuItem setSelectedIndex(int newIndex) {
        index = Objects.checkIndex(newIndex, optionCount());
        showLook();
        return this;
    }

    /**
     * Changes the words of the option on show.
     *
     * @throws IllegalStateException if that is not a label
     */
    public MenuItem setText(CharSequence text) {
        if (!(faces.get(index) instanceof Label label)) {
            throw new IllegalStateException(this + " shows " + faces.get(index) + ", which has no text to change.");
        }
        label.setText(text);
        invalidateLayout();
        return this;
    }

    @Override
    protected void onClick() {
        setSelectedIndex((index + 1) % optionCount());
        action.accept(index);
    }

    @Override
    protected void onPointerMoved(Touch touch) {
        endSlide(false);
        if (!isPressed() && getParent() instanceof Menu menu) {
            slidOnto = menu.itemAt(touch);
            if (slidOnto != null) {
                slidOnto.setPressed(true);
            }
        }
    }

    @Override
    protected void onPointerUp(Touch touch, boolean cancelled) {
        endSlide(!cancelled);
    }

    /** An item is as large as its largest face, so that the menu holds still when it changes. */
    @Override
    protected float measureWidth() {
        float width = 0;
        for (Node face : faces) {
            width = Math.max(width, widthOf(face));
        }
        return width + style().padding().left() + style().padding().right();
    }

    @Override
    protected float measureHeight(float width) {
        float height = 0;
        for (Node face : faces) {
            height = Math.max(height, heightOf(face, widthOf(face)));
        }
        return height + style().padding().top() + style().padding().bottom();
    }

    @Override
    protected void layOut() {
        Insets padding = style().padding();
        float width = getWidth() - padding.left() - padding.right();
        float height = getHeight() - padding.top() - padding.bottom();
        for (Node face : faces) {
            place(face, padding.left(), padding.bottom(), width, height);
        }
    }

    @Override
    protected void onLookChanged() {
        WidgetState state = state();
        int shown = kind == Kind.STATES ? faceFor(state) : index;
        for (int i = 0; i < faces.size(); i++) {
            faces.get(i).setVisible(i == shown);
            if (kind == Kind.WORDS) {
                style().applyTo((Label) faces.get(i), state);
            }
        }
        if (kind != Kind.WORDS) {
            boolean hasOwnArt = kind == Kind.STATES && shown > 0;
            tint(style().color(hasOwnArt ? WidgetState.NORMAL : state));
        }
        zoom.glideTo(
                switch (state) {
                    case PRESSED -> kind == Kind.STATES ? HOVERED_ZOOM : PRESSED_ZOOM;
                    case HOVERED, FOCUSED -> HOVERED_ZOOM;
                    case NORMAL, DISABLED -> 1;
                });
    }

    private void endSlide(boolean chosen) {
        MenuItem item = slidOnto;
        slidOnto = null;
        if (item != null) {
            item.setPressed(false);
            if (chosen && item.isUsable()) {
                ui.focus.pointAt(item);
                item.click();
            }
        }
    }

    private int optionCount() {
        return kind == Kind.STATES ? 1 : faces.size();
    }

    private int faceFor(WidgetState state) {
        return state == WidgetState.PRESSED ? 1 : state == WidgetState.DISABLED && faces.size() > 2 ? 2 : 0;
    }

    /** Leaves a colour or a fade that the game has set alone, for as long as the style asks for none. */
    private void tint(Color color) {
        if (!color.equals(shownTint)) {
            shownTint = color;
            setColor(color);
            setOpacity(color.alpha());
        }
    }

    /** Zooms on top of any scale that the game has set. */
    private void showZoom() {
        float factor = zoom.value() / shownZoom;
        shownZoom = zoom.value();
        setScale(getScaleX() * factor, getScaleY() * factor);
    }

    private static IntConsumer ignoringIndex(Runnable action) {
        Objects.requireNonNull(action, "action");
        return index -> action.run();
    }
}
