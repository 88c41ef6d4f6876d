package dev.copra.assets.internal.formats;

import dev.copra.assets.Compression;
import dev.copra.assets.DataValue;
import dev.copra.assets.DataValue.Kind;
import java.io.IOException;

/** Reads a property list straight from its XML, with no tree of elements between. */
public final class XmlPlistParser {
    private final Document document;
    private final XmlScanner scanner;
    private final Pile<Value> pile = new Pile<>(new Value[64]);

    private XmlPlistParser(Document document) {
        this.document = document;
        this.scanner = new XmlScanner(document);
    }

    public static DataValue parse(Document document) {
        XmlPlistParser parser = new XmlPlistParser(document);
        Value root = parser.value(0);
        parser.scanner.finish();
        return root;
    }

    private Value value(int depth) {
        scanner.skipToTag();
        int start = scanner.offset();
        document.checkDepth(start, depth);
        if (scanner.atEndTag()) {
            throw document.expected(start, "a value");
        }
        String tag = scanner.startTag();
        return switch (tag) {
            case "dict" -> container(Kind.OBJECT, tag, start, depth);
            case "array" -> container(Kind.ARRAY, tag, start, depth);
            case "string", "date" -> new Value(document, start, Kind.STRING, content(tag, start, false), 0);
            case "integer", "real" -> Value.number(document, start, content(tag, start, true));
            case "true", "false" -> truth(tag, start);
            case "data" -> data(content(tag, start, false), start);
            case "plist" -> wrapped(tag, start, depth);
            default -> throw document.error(start, "<" + tag + "> is not a value of a property list.");
        };
    }

    private Value wrapped(String tag, int start, int depth) {
        if (scanner.isSelfClosed()) {
            throw document.error(start, "the property list is empty.");
        }
        Value root = value(depth + 1);
        scanner.skipToTag();
        scanner.endTag(tag, start);
        return root;
    }

    private Value container(Kind kind, String tag, int start, int depth) {
        int first = pile.size();
        if (!scanner.isSelfClosed()) {
            for (scanner.skipToTag(); scanner.childFollows(); scanner.skipToTag()) {
                pile.push(kind == Kind.OBJECT ? member(depth + 1) : value(depth + 1));
            }
            scanner.endTag(tag, start);
        }
        return new Value(document, start, kind, pile.popInto(new Value[pile.size() - first]), 0);
    }

    private Value member(int depth) {
        int start = scanner.offset();
        String tag = scanner.startTag();
        if (!tag.equals("key")) {
            throw document.expected(start, "<key>");
        }
        String key = content(tag, start, true);
        return value(depth).named(key);
    }

    private Value truth(String tag, int start) {
        content(tag, start, true);
        return new Value(document, start, Kind.BOOLEAN, null, tag.equals("true") ? 1 : 0);
    }

    private Value data(String base64, int start) {
        try {
            return new Value(document, start, Kind.BYTES, Compression.base64(base64), 0);
        } catch (IOException e) {
            throw document.error(start, String.valueOf(e.getMessage()));
        }
    }

    private String content(String tag, int start, boolean repeats) {
        if (scanner.isSelfClosed()) {
            return "";
        }
        String text = scanner.text(repeats);
        scanner.endTag(tag, start);
        return text;
    }
}
