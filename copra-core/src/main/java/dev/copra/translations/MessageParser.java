package dev.copra.translations;

import dev.copra.math.internal.Limit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Reads a message as libGDX does, where an apostrophe is only text and a doubled opening brace is a single one, and adds
 * ICU's {@code plural} and {@code select}. A mistake is an {@link IllegalArgumentException}.
 */
final class MessageParser {
    private static final int NO_COUNT = -1;

    private final String text;
    private int at;
    private int depth;

    private MessageParser(String text) {
        this.text = text;
    }

    static Part parse(String text) {
        return new MessageParser(text).message("", NO_COUNT);
    }

    /** Reads up to one of {@code stops}. Within a plural, {@code count} is the argument that # stands for. */
    private Part message(String stops, int count) {
        if (!Limit.MESSAGE_NESTING.allows(++depth)) {
            throw mistake("it is nested more than " + Limit.MESSAGE_NESTING);
        }
        List<Part> parts = new ArrayList<>();
        StringBuilder literal = new StringBuilder();
        while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
            char c = text.charAt(at++);
            boolean opens = c == '{' && !skip('{');
            if (opens || (c == '#' && count != NO_COUNT)) {
                parts.add(new Part.Text(literal.toString()));
                literal.setLength(0);
                parts.add(opens ? argument(count) : new Part.Value(count, NumberStyle.PLAIN));
            } else {
                literal.append(c);
            }
        }
        parts.add(new Part.Text(literal.toString()));
        depth--;
        return new Part.Sequence(parts);
    }

    private Part argument(int count) {
        int index = index(upTo(",}").trim());
        String type = skip(',') ? upTo(",}").trim().toLowerCase(Locale.ROOT) : "number";
        skip(',');
        Part part = switch (type) {
            case "number" -> new Part.Value(index, NumberStyle.of(shortEnough(upTo("}"))));
            case "date", "time" -> {
                upTo("}");
                yield new Part.Value(index, NumberStyle.PLAIN);
            }
            case "choice" -> choice(index);
            case "plural", "select" -> cases(index, type.equals("plural"), count);
            default -> throw mistake("\"" + type + "\" is none of number, plural, select and choice");
        };
        close();
        return part;
    }

    private int index(String word) {
        if (word.isEmpty() || word.length() > 2 || !word.chars().allMatch(c -> c >= '0' && c <= '9')) {
            throw mistake("\"" + word + "\" is not an argument's number. Write {0} for the first, or {{ for a brace");
        }
        return Integer.parseInt(word);
    }

    private Part choice(int index) {
        List<Double> limits = new ArrayList<>();
        List<Part> branches = new ArrayList<>();
        do {
            String word = upTo("#<≤}").trim();
            double limit = word.endsWith("∞")
                    ? word.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY
                    : number(word).doubleValue();
            boolean above = skip('<');
            if (!above && !skip('#') && !skip('≤')) {
                throw mistake("a choice's limit must be followed by # or <");
            }
            limits.add(above ? Math.nextUp(limit) : limit);
            branches.add(message("|}", NO_COUNT));
        } while (skip('|') && !text.startsWith("}", at));
        return new Part.Choice(index, limits, branches);
    }

    private Part cases(int index, boolean plural, int count) {
        Map<String, Part> cases = new HashMap<>();
        String name = upTo("{}").trim();
        for (; skip('{'); name = upTo("{}").trim()) {
            if (plural && name.startsWith("=")) {
                name = Part.Plural.exactly(number(name.substring(1)));
            } else if (plural && !Plurals.FORMS.contains(name)) {
                throw mistake("\"" + name + "\" is none of " + Plurals.FORMS + ", nor a number such as =0");
            }
            cases.put(name, message("}", plural ? index : count));
            close();
        }
        Part other = cases.get("other");
        if (other == null || !name.isEmpty()) {
            throw mistake("each case must be a name and {text}, and one must be named other");
        }
        return plural ? new Part.Plural(index, cases, other) : new Part.Select(index, cases, other);
    }

    private BigDecimal number(String word) {
        try {
            return new BigDecimal(shortEnough(word)).stripTrailingZeros();
        } catch (NumberFormatException | ArithmeticException e) {
            throw mistake("\"" + word + "\" is not a number");
        }
    }

    /** The arithmetic of long numbers takes time that grows with the square of their length. */
    private String shortEnough(String number) {
        if (!Limit.NUMBER.allows(number.length())) {
            throw mistake("it passes " + Limit.NUMBER);
        }
        return number;
    }

    private String upTo(String stops) {
        int from = at;
        while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(from, at);
    }

    private boolean skip(char c) {
        boolean there = at < text.length() && text.charAt(at) == c;
        at += there ? 1 : 0;
        return there;
    }

    private void close() {
        if (!skip('}')) {
            throw mistake("a brace is never closed");
        }
    }

    private IllegalArgumentException mistake(String cause) {
        return new IllegalArgumentException("by character " + at + ", " + cause);
    }
}
