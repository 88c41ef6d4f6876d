package dev.copra.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Options of which exactly one is chosen: at first, the first. Directions move the focus among them without choosing, so
 * that a gamepad can pass through.
 */
public final class RadioGroup<T> extends Box {
    public static final StyleKey STYLE =
            StyleKey.of("radio group", theme -> theme.plain().withGap(0));

    /** A group whose options are side by side. */
    public static final StyleKey IN_ROW =
            StyleKey.of("radio row", theme -> theme.get(STYLE).withGap(theme.em(1.2f)));

    /** The empty circle. Its least size is the size of the circle. */
    public static final StyleKey OFF = StyleKey.of("radio off", theme -> Switch.hollow(theme, Plate.ROUND));

    /** The chosen circle. A dot is drawn on it in its colour. */
    public static final StyleKey ON =
            StyleKey.of("radio on", theme -> theme.strong(theme.palette().accent(), Plate.ROUND));

    private final List<T> options;
    private final List<RadioButton> buttons = new ArrayList<>();
    private final List<Consumer<? super T>> listeners = new ArrayList<>();
    private int chosen;

    /** Lists options one below another, each under its {@code toString()}. */
    public RadioGroup(List<T> options) {
        this(options, String::valueOf);
    }

    public RadioGroup(List<T> options, Function<? super T, String> names) {
        this(options, names, false);
    }

    private RadioGroup(List<T> options, Function<? super T, String> names, boolean inRow) {
        super(inRow ? IN_ROW : STYLE, inRow);
        if (options.isEmpty()) {
            throw new IllegalArgumentException("A radio group needs at least one option.");
        }
        this.options = List.copyOf(options);
        for (T option : this.options) {
            int index = buttons.size();
            buttons.add(addChild(new RadioButton(names.apply(option), () -> choose(index))));
        }
        show(0);
    }

    /** Lists options side by side. */
    public static <T> RadioGroup<T> inRow(List<T> options) {
        return inRow(options, String::valueOf);
    }

    public static <T> RadioGroup<T> inRow(List<T> options, Function<? super T, String> names) {
        return new RadioGroup<>(options, names, true);
    }

    public T getValue() {
        return options.get(chosen);
    }

    /**
     * Chooses an option without telling the listeners.
     *
     * @throws IllegalArgumentException if it is not one of the options
     */
    public RadioGroup<T> setValue(T option) {
        show(indexOf(option));
        return this;
    }

    /** Calls back each time that the player chooses another option. */
    public RadioGroup<T> onChange(Consumer<? super T> listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /**
     * Returns an option's control, to disable, restyle or focus it.
     *
     * @throws IllegalArgumentException if it is not one of the options
     */
    public Control getControl(T option) {
        return buttons.get(indexOf(option));
    }

    private int indexOf(T option) {
        int index = options.indexOf(option);
        if (index < 0) {
            throw new IllegalArgumentException(option + " is not among the options, which are " + options + ".");
        }
        return index;
    }

    private void show(int index) {
        buttons.get(chosen).setOn(false);
        chosen = index;
        buttons.get(chosen).setOn(true);
    }

    private void choose(int index) {
        show(index);
        for (Consumer<? super T> listener : new ArrayList<>(listeners)) {
            listener.accept(options.get(index));
        }
    }
}
