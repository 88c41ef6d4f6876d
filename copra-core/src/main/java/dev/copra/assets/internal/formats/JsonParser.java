package dev.copra.assets.internal.formats;

import dev.copra.assets.DataValue;
import dev.copra.assets.DataValue.Kind;

/** Reads JSON, as RFC 8259 defines it. */
public final class JsonParser {
    private final Document document;
    private final char[] text;
    private final Names keys;
    private final Pile<Value> pile = new Pile<>(new Value[64]);
    private int at;

    private JsonParser(Document document) {
        this.document = document;
        this.text = document.chars;
        this.keys = new Names(text);
    }

    public static DataValue parse(Document document) {
        JsonParser parser = new JsonParser(document);
        Value root = parser.value(1);
        if (!document.endsAt(parser.at)) {
            throw document.expected(document.skipSpace(parser.at), "the end of the file");
        }
        return root;
    }

    private Value value(int depth) {
        int start = document.skipSpace(at);
        at = start;
        return switch (text[start]) {
            case '{' -> container(Kind.OBJECT, '}', depth);
            case '[' -> container(Kind.ARRAY, ']', depth);
            case '"' -> new Value(document, start, Kind.STRING, string(false), 0);
            case 't' -> word("true", Kind.BOOLEAN, 1);
            case 'f' -> word("false", Kind.BOOLEAN, 0);
            case 'n' -> word("null", Kind.NULL, 0);
            default -> number();
        };
    }

    private Value container(Kind kind, char close, int depth) {
        int start = at++;
        document.checkDepth(start, depth);
        int first = pile.size();
        if (!take(close)) {
            do {
                pile.push(kind == Kind.OBJECT ? member(depth + 1) : value(depth + 1));
            } while (take(','));
            if (!take(close)) {
                throw document.expected(at, "a comma or " + close);
            }
        }
        return new Value(document, start, kind, pile.popInto(new Value[pile.size() - first]), 0);
    }

    private Value member(int depth) {
        at = document.skipSpace(at);
        if (text[at] != '"') {
            throw document.expected(at, "a key in double quotes");
        }
        String key = string(true);
        if (!take(':')) {
            throw document.expected(at, "a colon");
        }
        return value(depth).named(key);
    }

    private boolean take(char mark) {
        at = document.skipSpace(at);
        if (text[at] != mark) {
            return false;
        }
        at++;
        return true;
    }

    private Value word(String word, Kind kind, int number) {
        int start = at;
        if (!document.has(start, word)) {
            throw document.expected(start, "a value");
        }
        at += word.length();
        return new Value(document, start, kind, null, number);
    }

    private Value number() {
        int start = at;
        int firstDigit = text[start] == '-' ? start + 1 : start;
        int end = firstDigit;
        double whole = 0;
        for (char c = text[end]; c >= '0' && c <= '9'; c = text[++end]) {
            whole = whole * 10 + (c - '0');
        }
        if (end == firstDigit) {
            throw document.expected(start, "a value");
        }
        at = end;
        for (char c = text[at]; (c >= '0' && c <= '9') || c == '.' || c == 'e' || c == 'E' || c == '-' || c == '+'; ) {
            c = text[++at];
        }
        return at == end && end - firstDigit <= Scalars.EXACT_DIGITS
                ? new Value(document, start, Kind.NUMBER, null, firstDigit > start ? -whole : whole)
                : Value.number(document, start, new String(text, start, at - start));
    }

    private String string(boolean isKey) {
        int start = at + 1;
        int end = start;
        for (char c = text[end]; c != '"' && c != '\\' && c >= ' '; c = text[end]) {
            end++;
        }
        if (text[end] == '"') {
            at = end + 1;
            return isKey ? keys.of(start, end) : new String(text, start, end - start);
        }
        StringBuilder string = new StringBuilder().append(text, start, end - start);
        for (at = end; text[at] != '"'; at++) {
            if (text[at] < ' ' && text[at] != '\t') {
                throw document.expected(at, "the quote that ends a string");
            }
            string.append(text[at] == '\\' ? escape() : text[at]);
        }
        at++;
        return string.toString();
    }

    /** Reads the escape whose backslash is at the cursor, and stops on its last character. */
    private char escape() {
        char letter = text[++at];
        int simple = "\"\\/bfnrt".indexOf(letter);
        if (simple >= 0) {
            return "\"\\/\b\f\n\r\t".charAt(simple);
        }
        if (letter != 'u') {
            throw document.expected(at - 1, "an escape, such as \\\\ for a backslash,");
        }
        int code = 0;
        for (int i = 0; i < 4; i++) {
            int digit = text[++at] < 128 ? Character.digit(text[at], 16) : -1;
            if (digit < 0) {
                throw document.expected(at, "four hexadecimal digits after \\u");
            }
            code = code * 16 + digit;
        }
        return (char) code;
    }
}
