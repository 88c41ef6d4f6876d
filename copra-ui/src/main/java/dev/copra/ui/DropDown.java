package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextOverflow;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shows the chosen one of some options, at first the first, and opens a list of them all when it is clicked. The list is
 * in front of the whole scene, stays within the safe area, and scrolls when it is long. Typing finds an option in it.
 */
public final class DropDown<T> extends Control {
    /** The closed box. Its gap lies between the text and the arrow. */
    public static final StyleKey STYLE = StyleKey.of(
            "drop-down",
            theme -> theme.filled(theme.palette().control(), theme.radius())
                    .withPadding(theme.em(0.9f), theme.em(0.3f))
                    .withMinSize(theme.em(5), theme.controlHeight()));

    /** The open list, in place of {@link ListView#STYLE}. */
    public static final StyleKey LIST = StyleKey.of("drop-down list", theme -> {
        Palette palette = theme.palette();
        return theme.get(ListView.STYLE)
                .withSkin(Plate.of(palette.surface(), theme.radius())
                        .withBorder(1, palette.outline())
                        .withShadow(theme.em(0.6f), Color.BLACK.withAlpha(34)));
    });

    private static final float ARROW_IN_EMS = 0.55f;

    /** Measuring every one of a very long list of options would hold up a frame. */
    private static final int MOST_MEASURED = 300;

    private final Function<? super T, String> names;
    private final List<Consumer<? super T>> listeners = new ArrayList<>();
    private final Label label;
    private List<T> options;
    private int chosen;
    private @Nullable DropDownList<T> opened;

    /** Lists options under their {@code toString()}. */
    public DropDown(List<T> options) {
        this(options, String::valueOf);
    }

    /** @throws IllegalArgumentException if there are no options */
    public DropDown(List<T> options, Function<? super T, String> names) {
        super(STYLE);
        this.names = Objects.requireNonNull(names, "names");
        this.options = copyOf(options);
        label = addChild(new Label(names.apply(getValue()), style().font(), style().fontSize()));
        label.setAlignment(TextAlignment.START);
        label.setMaxLines(1);
        label.setOverflow(TextOverflow.ELLIPSIS);
    }

    public T getValue() {
        return options.get(chosen);
    }

    /**
     * Chooses an option without telling the listeners.
     *
     * @throws IllegalArgumentException if it is not one of the options
     */
    public DropDown<T> setValue(T option) {
        int index = options.indexOf(option);
        if (index < 0) {
            throw new IllegalArgumentException(
                    option + " is not one of this drop-down's options. Call setOptions first.");
        }
        show(index);
        return this;
    }

    /**
     * Replaces the options, and closes the list. The value stays if it is among them, and else becomes the first, without
     * telling the listeners.
     *
     * @throws IllegalArgumentException if there are none
     */
    public DropDown<T> setOptions(List<T> newOptions) {
        T value = getValue();
        options = copyOf(newOptions);
        show(Math.max(0, options.indexOf(value)));
        invalidateLayout();
        close();
        return this;
    }

    public List<T> getOptions() {
        return options;
    }

    /** Calls back each time that the player chooses another option. The list has closed by then. */
    public DropDown<T> onChange(Consumer<? super T> listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    public boolean isOpen() {
        return opened != null;
    }

    /** Closes the list, if it is open, and leaves the value as it was. */
    public void close() {
        if (opened != null) {
            opened.close();
        }
    }

    @Override
    protected void onClick() {
        if (opened == null && isShown()) {
            DropDownList<T> list = new DropDownList<>(this, names, chosen);
            opened = list;
            list.onClose(() -> {
                opened = null;
                showLook();
            });
            list.open(this);
            showLook();
        }
    }

    @Override
    protected float measureWidth() {
        float widest = 0;
        for (int i = 0; i < Math.min(options.size(), MOST_MEASURED); i++) {
            String name = names.apply(options.get(i));
            widest = Math.max(
                    widest, style().font().measure(name, style().fontSize()).width());
        }
        return widest + trimmings();
    }

    @Override
    protected float measureMinWidth() {
        return style().minSize().width();
    }

    @Override
    protected float measureHeight(float width) {
        return style().font().lineHeight(style().fontSize())
                + style().padding().top()
                + style().padding().bottom();
    }

    @Override
    protected void layOut() {
        Insets padding = style().padding();
        float width = Math.max(1, getWidth() - trimmings() + 1);
        label.setDimensions(width, 0);
        place(label, padding.left(), padding.bottom(), width, getHeight() - padding.top() - padding.bottom());
    }

    @Override
    protected void onLookChanged() {
        style().applyTo(label, state());
    }

    @Override
    protected void paint(Painter painter) {
        super.paint(painter);
        float half = arrowWidth() / 2;
        float x = getWidth() - style().padding().right() - half;
        float y = getHeight() / 2;
        float rise = isOpen() ? -half / 2 : half / 2;
        Shape arrow = new Shape().moveTo(x - half, y + rise).lineTo(x, y - rise).lineTo(x + half, y + rise);
        painter.stroke(arrow, Stroke.round(getTheme().em(0.1f)), style().color(state()));
    }

    void choose(int index) {
        close();
        if (index != chosen) {
            show(index);
            T value = getValue();
            for (Consumer<? super T> listener : new ArrayList<>(listeners)) {
                listener.accept(value);
            }
        }
    }

    private void show(int index) {
        chosen = index;
        label.setText(names.apply(getValue()));
    }

    private float arrowWidth() {
        return ARROW_IN_EMS * style().fontSize();
    }

    private float trimmings() {
        return style().padding().left()
                + style().gap()
                + arrowWidth()
                + style().padding().right();
    }

    private static <T> List<T> copyOf(List<T> options) {
        if (options.isEmpty()) {
            throw new IllegalArgumentException("A drop-down needs at least one option.");
        }
        return List.copyOf(options);
    }
}
