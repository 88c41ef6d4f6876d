package dev.copra.text.internal;

import dev.copra.assets.AssetFile;
import java.util.function.Consumer;

/** Reads BMFont's text encoding, whose lines are like {@code page id=0 file="a b.png"}. */
final class TextBmFont {
    private TextBmFont() {}

    static void read(AssetFile file, Consumer<BmFontRecord> out) {
        String text = file.text(BinaryBmFont.LEGACY_ENCODING);
        int number = 1;
        for (int start = 0; start < text.length(); number++) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            out.accept(parse(file, text.substring(start, end).trim(), number));
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
    }

    private static BmFontRecord parse(AssetFile file, String line, int number) {
        int at = endOfWord(line, 0);
        BmFontRecord statement = new BmFontRecord(file, line.substring(0, at), false, number);
        for (int equals = line.indexOf('=', at); equals >= 0; equals = line.indexOf('=', at)) {
            String before = line.substring(at, equals).trim().replace('\t', ' ');
            String key = before.substring(before.lastIndexOf(' ') + 1);
            if (line.startsWith("\"", equals + 1)) {
                int closing = closingQuote(line, equals + 2);
                statement.put(key, line.substring(equals + 2, closing));
                at = Math.min(closing + 1, line.length());
            } else {
                at = endOfWord(line, equals + 1);
                statement.put(key, line.substring(equals + 1, at));
            }
        }
        return statement;
    }

    /** There are no escapes, so a quotation mark closes a value only where white space or the line's end follows. */
    private static int closingQuote(String line, int from) {
        for (int at = from; at < line.length(); at++) {
            if (line.charAt(at) == '"' && (at + 1 == line.length() || line.charAt(at + 1) <= ' ')) {
                return at;
            }
        }
        return line.length();
    }

    private static int endOfWord(String line, int from) {
        int end = from;
        while (end < line.length() && line.charAt(end) > ' ') {
            end++;
        }
        return end;
    }
}
