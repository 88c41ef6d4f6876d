package dev.copra.inspector.internal;

import dev.copra.math.Color;
import dev.copra.time.FloatConsumer;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Something that the sheet shows of a node or a component. A setter throws an IllegalArgumentException to refuse. */
sealed interface Property {
    String name();

    /** Starts a group, such as a component's properties. */
    record Heading(String name) implements Property {}

    record Fact(String name, Supplier<String> value) implements Property {}

    record Flag(String name, BooleanSupplier value, Consumer<Boolean> setter) implements Property {}

    record Words(String name, Supplier<String> value, Consumer<String> setter) implements Property {}

    record Tint(String name, Supplier<Color> value, Consumer<Color> setter) implements Property {}

    /** One of several values, which {@code next} goes through in turn. */
    record Choice(String name, Supplier<String> value, Runnable next) implements Property {}

    /** One number, or two that belong together. */
    record Numbers(String name, List<Amount> amounts) implements Property {}

    /** One number, with the letter that tells it from its fellow. */
    record Amount(String axis, Scale scale, DoubleSupplier value, FloatConsumer setter) {}

    /**
     * The values that a number may take.
     *
     * @param step how much it changes for each point that its handle is dragged
     */
    record Scale(float least, float most, float step, boolean whole) {}
}
