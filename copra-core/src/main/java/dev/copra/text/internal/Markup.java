package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.internal.Limit;
import dev.copra.text.RichText;
import dev.copra.text.internal.unicode.BidiLevels;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Reads the syntax of rich text: tags, entities and arguments. {@link MarkupTag} knows what the tags mean. */
public final class Markup {
    private static final int MAX_ENTITY_LENGTH = 10;
    private static final int EXCERPT_LENGTH = 30;
    private static final String SPECIAL = "<>&{\"'";
    private static final char BEGIN_ISOLATE = 0x2068;
    private static final char END_ISOLATE = 0x2069;
    private static final Map<String, Character> ENTITIES =
            Map.of("lt", '<', "gt", '>', "amp", '&', "quot", '"', "apos", '\'', "nbsp", (char) 0xA0);

    private final String source;
    private final Object[] arguments;
    private final boolean mayReverse;
    private final StyledTextBuilder out = new StyledTextBuilder();
    private final StringBuilder pending = new StringBuilder();
    private final List<Opening> open = new ArrayList<>();
    private int at;

    private Markup(String source, Object[] arguments) {
        this.source = Objects.requireNonNull(source, "markup");
        this.arguments = arguments;
        mayReverse = mayReverse(source);
    }

    public static RichText parse(String markup, Object[] arguments) {
        return new Markup(markup, arguments).readAll();
    }

    public static String escape(CharSequence text) {
        String plain = contained(text.toString(), false);
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < plain.length(); i++) {
            char character = plain.charAt(i);
            if (SPECIAL.indexOf(character) < 0) {
                escaped.append(character);
            } else {
                escaped.append("&#").append((int) character).append(';');
            }
        }
        return escaped.toString();
    }

    private RichText readAll() {
        while (at < source.length()) {
            if (peek(0) == '<' && (peek(1) == '/' || isNameCharacter(peek(1)))) {
                flush();
                readTag();
            } else if (argumentLength() > 0) {
                flush();
                addArgument(readArgument());
            } else {
                readCharacter(pending);
            }
        }
        if (!open.isEmpty()) {
            Opening last = open.get(open.size() - 1);
            throw error(last.place(), "<" + last.name() + "> is never closed. Add </" + last.name() + ">.");
        }
        flush();
        return out.build();
    }

    private void flush() {
        out.add(pending);
        pending.setLength(0);
    }

    private void readTag() {
        int start = at++;
        boolean closing = skip('/');
        String name = readName();
        Map<String, String> attributes = readAttributes(start);
        boolean empty = skip('/');
        if (!skip('>')) {
            throw error(start, "the tag has no \">\". To show a \"<\", write &lt;.");
        }
        if (closing) {
            close(name, start);
            return;
        }
        if (!Limit.MARKUP_NESTING.allows(open.size() + 1)) {
            throw error(start, "tags are nested more than " + Limit.MARKUP_NESTING + ". Close some first.");
        }
        try {
            new MarkupTag(name, attributes).addTo(out);
        } catch (IllegalArgumentException e) {
            throw error(start, String.valueOf(e.getMessage()));
        }
        if (MarkupTag.encloses(name)) {
            open.add(new Opening(name, start));
            if (empty) {
                close(name, start);
            }
        }
    }

    private void close(String name, int place) {
        if (!MarkupTag.encloses(name)) {
            return;
        }
        if (open.isEmpty()) {
            throw error(place, "</" + name + "> closes nothing. Remove it.");
        }
        String innermost = open.remove(open.size() - 1).name();
        if (!innermost.equals(name)) {
            throw error(place, "</" + name + "> comes while <" + innermost + "> is open. Close that first.");
        }
        out.end();
    }

    private Map<String, String> readAttributes(int tagStart) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (skipSpaces(); isNameCharacter(peek(0)); skipSpaces()) {
            String name = readName();
            skipSpaces();
            if (!skip('=')) {
                throw error(tagStart, "\"" + name + "\" has no value. To show a \"<\", write &lt;.");
            }
            skipSpaces();
            attributes.put(name, readValue(tagStart));
        }
        return attributes;
    }

    private String readValue(int tagStart) {
        char quote = peek(0);
        boolean quoted = skip('"') || skip('\'');
        StringBuilder value = new StringBuilder();
        while (quoted ? !skip(quote) : peek(0) > ' ' && peek(0) != '>' && !source.startsWith("/>", at)) {
            if (at == source.length()) {
                throw error(tagStart, "a value has no closing " + quote + ".");
            }
            if (argumentLength() > 0) {
                value.append(readArgument());
            } else {
                readCharacter(value);
            }
        }
        return value.toString();
    }

    private String readName() {
        int start = at;
        while (isNameCharacter(peek(0))) {
            at++;
        }
        return source.substring(start, at).toLowerCase(Locale.ROOT);
    }

    /** An ampersand that starts no entity stands for itself. */
    private void readCharacter(StringBuilder into) {
        for (int length = 2; peek(0) == '&' && length < MAX_ENTITY_LENGTH; length++) {
            int codePoint = peek(length) == ';' ? entity(source.substring(at + 1, at + length)) : -1;
            if (Character.isValidCodePoint(codePoint)) {
                into.appendCodePoint(codePoint);
                at += length + 1;
                return;
            }
        }
        into.append(source.charAt(at++));
    }

    private static int entity(String name) {
        if (!name.startsWith("#")) {
            Character named = ENTITIES.get(name);
            return named == null ? -1 : named;
        }
        try {
            return name.startsWith("#x")
                    ? Integer.parseInt(name.substring(2), 16)
                    : Integer.parseInt(name.substring(1));
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    /** Returns the length of the "{0}" that starts here, or 0. */
    private int argumentLength() {
        int length = 1;
        while (length < 4 && peek(length) >= '0' && peek(length) <= '9') {
            length++;
        }
        return peek(0) == '{' && length > 1 && peek(length) == '}' ? length + 1 : 0;
    }

    private Object readArgument() {
        int end = at + argumentLength();
        int number = Integer.parseInt(source.substring(at + 1, end - 1));
        if (number >= arguments.length) {
            throw error(at, "there is no argument " + number + ". Pass one, or to show a \"{\" write &#123;.");
        }
        at = end;
        return Objects.requireNonNull(arguments[number], "argument");
    }

    private void addArgument(Object argument) {
        if (argument instanceof SpriteFrame picture) {
            out.add(picture);
        } else if (argument instanceof RichText rich) {
            out.add(rich);
        } else {
            out.add(contained(argument.toString(), mayReverse));
        }
    }

    /** Keeps a text from changing the order of what is around it, which is the one way left for it to restyle that. */
    private static String contained(String text, boolean amongReversed) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (!BidiLevels.isControl(text.charAt(i))) {
                kept.append(text.charAt(i));
            }
        }
        String plain = kept.toString();
        return amongReversed || mayReverse(plain) ? BEGIN_ISOLATE + plain + END_ISOLATE : plain;
    }

    private static boolean mayReverse(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (BidiLevels.mayReverse(text.codePointAt(i))) {
                return true;
            }
        }
        return false;
    }

    private char peek(int ahead) {
        return at + ahead < source.length() ? source.charAt(at + ahead) : 0;
    }

    private boolean skip(char expected) {
        boolean found = peek(0) == expected;
        at += found ? 1 : 0;
        return found;
    }

    private void skipSpaces() {
        while (at < source.length() && peek(0) <= ' ') {
            at++;
        }
    }

    private static boolean isNameCharacter(char character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
    }

    private IllegalArgumentException error(int place, String cause) {
        String excerpt = source.substring(place, Math.min(place + EXCERPT_LENGTH, source.length()));
        return new IllegalArgumentException(
                "In rich text at character " + (place + 1) + " (\"" + excerpt + "\"), " + cause);
    }

    private record Opening(String name, int place) {}
}
