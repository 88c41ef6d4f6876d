package dev.copra.saves.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** The save file of docs/saves.md. Values are Booleans, Longs, Doubles and Strings. */
final class SaveFormat {
    static final int VERSION = 1;

    private static final String MAGIC = "copra-save ";
    private static final int MAX_VERSION_DIGITS = 9;

    private SaveFormat() {}

    static byte[] encode(SortedMap<String, Object> values) {
        StringBuilder text = new StringBuilder(MAGIC).append(VERSION).append('\n');
        for (Map.Entry<String, Object> entry : values.entrySet()) {
            text.append(typeOf(entry.getValue())).append('\t');
            escape(entry.getKey(), text);
            text.append('\t');
            escape(entry.getValue().toString(), text);
            text.append('\n');
        }
        String body = text.toString();
        return (body + checksumLine(body)).getBytes(UTF_8);
    }

    /** Returns the version that the first line states, or 0 if it states none. */
    static int versionOf(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, MAGIC.length() + MAX_VERSION_DIGITS), UTF_8);
        int version = 0;
        if (start.startsWith(MAGIC)) {
            for (int i = MAGIC.length(); i < start.length() && start.charAt(i) >= '0' && start.charAt(i) <= '9'; i++) {
                version = version * 10 + (start.charAt(i) - '0');
            }
        }
        return version;
    }

    /** Reads a file, or throws an {@link IllegalArgumentException} that says how it is damaged. */
    static SortedMap<String, Object> decode(byte[] file) {
        if (versionOf(file) != VERSION) {
            throw new IllegalArgumentException("it does not start as a save does");
        }
        String text = new String(file, UTF_8);
        String body = text.substring(0, text.lastIndexOf('\n', text.length() - 2) + 1);
        if (!text.equals(body + checksumLine(body))) {
            throw new IllegalArgumentException("its checksum does not match");
        }
        SortedMap<String, Object> values = new TreeMap<>();
        String[] lines = body.split("\n", -1);
        for (int line = 1; line < lines.length - 1; line++) {
            String[] fields = lines[line].split("\t", -1);
            if (fields.length != 3) {
                throw new IllegalArgumentException("line " + (line + 1) + " is not a type, a key and a value");
            }
            values.put(unescape(fields[1]), parse(fields[0], unescape(fields[2])));
        }
        return values;
    }

    static String typeOf(Object value) {
        if (value instanceof Boolean) {
            return "boolean";
        }
        if (value instanceof Long) {
            return "integer";
        }
        return value instanceof Double ? "decimal" : "string";
    }

    private static Object parse(String type, String value) {
        return switch (type) {
            case "boolean" -> Boolean.valueOf(value);
            case "integer" -> Long.valueOf(value);
            case "decimal" -> Double.valueOf(value);
            case "string" -> value;
            default -> throw new IllegalArgumentException("\"" + type + "\" is not a type");
        };
    }

    private static String checksumLine(String body) {
        byte[] bytes = body.getBytes(UTF_8);
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, bytes.length);
        return "crc32 " + hex((int) checksum.getValue(), 8) + "\n";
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

    private static String hex(int value, int digits) {
        String padded = "00000000" + Integer.toHexString(value);
        return padded.substring(padded.length() - digits);
    }
}
