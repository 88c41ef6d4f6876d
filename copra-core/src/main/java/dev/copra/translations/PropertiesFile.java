package dev.copra.translations;

import dev.copra.assets.AssetFile;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads Java's properties format. {@code java.util.Properties} would lose the lines, which errors need. */
final class PropertiesFile {
    private static final String BLANKS = " \t\f";
    private static final int ESCAPE_DIGITS = 4;

    private final AssetFile file;
    private final String text;
    private int at;
    private int line = 1;

    private PropertiesFile(AssetFile file) {
        this.file = file;
        // The format's first encoding, which older files still have.
        this.text = file.text("ISO-8859-1").replace("\r\n", "\n").replace('\r', '\n') + "\n";
    }

    static Map<String, Message> read(AssetFile file) {
        return new PropertiesFile(file).entries();
    }

    private Map<String, Message> entries() {
        Map<String, Message> entries = new LinkedHashMap<>();
        for (; at < text.length(); at++, line++) {
            skipBlanks();
            if (isAt("#!\n")) {
                at = Math.max(at, text.indexOf('\n', at));
                continue;
            }
            int first = line;
            String key = upTo("=:\n" + BLANKS);
            skipBlanks();
            at += isAt("=:") ? 1 : 0;
            skipBlanks();
            entries.put(key, new Message(key, upTo("\n"), file.path(), first));
        }
        return entries;
    }

    private String upTo(String stops) {
        StringBuilder out = new StringBuilder();
        while (!isAt(stops)) {
            char c = text.charAt(at++);
            if (c != '\\') {
                out.append(c);
            } else if (isAt("\n")) {
                at++;
                line++;
                while (isAt(BLANKS)) {
                    at++;
                }
            } else {
                out.append(escaped(text.charAt(at++)));
            }
        }
        return out.toString();
    }

    private char escaped(char c) {
        if (c != 'u') {
            int known = "tnrf".indexOf(c);
            return known < 0 ? c : "\t\n\r\f".charAt(known);
        }
        int code = 0;
        for (int i = 0; i < ESCAPE_DIGITS; i++) {
            int digit = Character.digit(text.charAt(at++), 16);
            if (digit < 0) {
                throw file.error(line, "\\u must be followed by four hex digits. For a backslash, write two.");
            }
            code = code << 4 | digit;
        }
        return (char) code;
    }

    /** Goes on past the end of a line that ends in a backslash. */
    private void skipBlanks() {
        while (isAt(BLANKS) || text.startsWith("\\\n", at)) {
            if (text.charAt(at++) == '\\') {
                at++;
                line++;
            }
        }
    }

    /** The end of the file counts as the end of a line. */
    private boolean isAt(String characters) {
        return characters.indexOf(at < text.length() ? text.charAt(at) : '\n') >= 0;
    }
}
