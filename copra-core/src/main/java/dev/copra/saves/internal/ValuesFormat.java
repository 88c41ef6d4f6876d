package dev.copra.saves.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The values file of docs/saves.md. Values are Booleans, Longs, Doubles, Strings, {@link Bytes} and {@link Untyped}. */
final class ValuesFormat extends Format<SortedMap<String, Object>> {
    ValuesFormat() {
        super("copra-save");
    }

    @Override
    byte[] bodyOf(SortedMap<String, Object> values) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, Object> entry : values.entrySet()) {
            text.append(typeOf(entry.getValue())).append('\t');
            escape(entry.getKey(), text);
            text.append('\t');
            escape(entry.getValue().toString(), text);
            text.append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }

    @Override
    SortedMap<String, Object> parse(byte[] body) {
        SortedMap<String, Object> values = new TreeMap<>();
        String[] lines = new String(body, UTF_8).split("\n", -1);
        for (int line = 0; line < lines.length - 1; line++) {
            String[] fields = lines[line].split("\t", -1);
            if (fields.length != 3) {
                throw new IllegalArgumentException("line " + (line + 2) + " is not a type, a key and a value");
            }
            values.put(unescape(fields[1]), valueOf(fields[0], unescape(fields[2])));
        }
        return values;
    }

    static String typeOf(Object value) {
        if (value instanceof Number) {
            return value instanceof Long ? "integer" : "decimal";
        }
        if (value instanceof Boolean) {
            return "boolean";
        }
        if (value instanceof Bytes) {
            return "bytes";
        }
        return value instanceof Untyped ? "imported" : "string";
    }

    private static Object valueOf(String type, String text) {
        return switch (type) {
            case "boolean" -> Boolean.valueOf(text);
            case "integer" -> Long.valueOf(text);
            case "decimal" -> Double.valueOf(text);
            case "string" -> text;
            case "bytes" -> Bytes.of(new Bytes(text).content());
            case "imported" -> new Untyped(text);
            default -> throw new IllegalArgumentException("\"" + type + "\" is not a type");
        };
    }

    private static void escape(String text, StringBuilder out) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // UTF-8 would turn half a surrogate pair into a question mark.
            if (c < ' ' || c == '\\' || Character.isSurrogate(c)) {
                out.append("\\u").append(hex(c, 4));
            } else {
                out.append(c);
            }
        }
    }

    private static String unescape(String text) {
        StringBuilder out = new StringBuilder();
        int from = 0;
        for (int escape = text.indexOf('\\'); escape >= 0; escape = text.indexOf('\\', from)) {
            if (!text.startsWith("u", escape + 1) || escape + 6 > text.length()) {
                throw new IllegalArgumentException("it has a broken escape");
            }
            out.append(text, from, escape).append((char) Integer.parseInt(text.substring(escape + 2, escape + 6), 16));
            from = escape + 6;
        }
        return out.append(text, from, text.length()).toString();
    }
}
