package dev.copra.translations;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A piece of a message. One that is given the wrong kind of argument throws an {@link IllegalArgumentException}. */
interface Part {
    void append(Object[] arguments, Tag tag, StringBuilder out);

    /** Returns a finite number exactly as it prints, or else null. */
    private static @Nullable BigDecimal decimal(@Nullable Object value) {
        return value instanceof Number number && Double.isFinite(number.doubleValue())
                ? new BigDecimal(number.toString())
                : null;
    }

    private static Object required(Object[] arguments, int index) {
        if (index >= arguments.length) {
            throw new IllegalArgumentException("it needs argument {" + index + "}, but got " + arguments.length);
        }
        return arguments[index];
    }

    private static BigDecimal requiredNumber(Object[] arguments, int index) {
        BigDecimal number = decimal(required(arguments, index));
        if (number == null) {
            throw new IllegalArgumentException("argument {" + index + "} must be a number, but is " + arguments[index]);
        }
        return number;
    }

    record Text(String text) implements Part {
        @Override
        public void append(Object[] arguments, Tag tag, StringBuilder out) {
            out.append(text);
        }
    }

    record Sequence(List<Part> parts) implements Part {
        @Override
        public void append(Object[] arguments, Tag tag, StringBuilder out) {
            for (Part part : parts) {
                part.append(arguments, tag, out);
            }
        }
    }

    /** An argument that was not passed shows as its own placeholder, as it does in libGDX. */
    record Value(int index, NumberStyle style) implements Part {
        @Override
        public void append(Object[] arguments, Tag tag, StringBuilder out) {
            Object value = index < arguments.length ? arguments[index] : "{" + index + "}";
            BigDecimal number = decimal(value);
            if (number == null) {
                out.append(value);
            } else {
                style.append(number, tag, out);
            }
        }
    }

    /** Has a case for "other", and perhaps for other forms and for exact numbers, such as "=0". */
    record Plural(int index, Map<String, Part> cases, Part other) implements Part {
        @Override
        public void append(Object[] arguments, Tag tag, StringBuilder out) {
            BigDecimal number = NumberStyle.PLAIN.round(requiredNumber(arguments, index));
            Part exact = cases.get(exactly(number));
            (exact != null ? exact : cases.getOrDefault(Plurals.formOf(number, tag), other))
                    .append(arguments, tag, out);
        }

        static String exactly(BigDecimal number) {
            return number.signum() == 0 ? "=0" : "=" + number.stripTrailingZeros();
        }
    }

    record Select(int index, Map<String, Part> cases, Part other) implements Part {
        @Override
        public void append(Object[] arguments, Tag tag, StringBuilder out) {
            cases.getOrDefault(String.valueOf(required(arguments, index)), other)
                    .append(arguments, tag, out);
        }
    }

    /** Shows the last branch whose lower limit the number reaches, or else the first. */
    record Choice(int index, List<Double> limits, List<Part> branches) implements Part {
        @Override
        public void append(Object[] arguments, Tag tag, StringBuilder out) {
            double number = requiredNumber(arguments, index).doubleValue();
            int branch = 0;
            while (branch + 1 < limits.size() && number >= limits.get(branch + 1)) {
                branch++;
            }
            branches.get(branch).append(arguments, tag, out);
        }
    }
}
