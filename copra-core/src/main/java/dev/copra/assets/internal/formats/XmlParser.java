package dev.copra.assets.internal.formats;

import dev.copra.assets.XmlElement;

/** Builds the tree of an XML file. */
public final class XmlParser {
    private static final Element[] NO_CHILDREN = {};

    private final Document document;
    private final XmlScanner scanner;
    private final Pile<Element> pile = new Pile<>(new Element[64]);

    private XmlParser(Document document) {
        this.document = document;
        this.scanner = new XmlScanner(document);
    }

    public static XmlElement parse(Document document) {
        XmlParser parser = new XmlParser(document);
        Element root = parser.element(1);
        parser.scanner.finish();
        return root;
    }

    private Element element(int depth) {
        int start = scanner.offset();
        document.checkDepth(start, depth);
        String name = scanner.startTag();
        String[] attributes = scanner.attributes();
        if (scanner.isSelfClosed()) {
            return new Element(document, start, name, attributes, NO_CHILDREN, "");
        }
        String text = scanner.childFollows() ? "" : scanner.text(false);
        Element[] children = NO_CHILDREN;
        if (scanner.childFollows()) {
            StringBuilder pieces = new StringBuilder(text.trim().isEmpty() ? "" : text);
            children = children(pieces, depth);
            text = pieces.toString();
        }
        scanner.endTag(name, start);
        return new Element(document, start, name, attributes, children, text);
    }

    private Element[] children(StringBuilder text, int depth) {
        int first = pile.size();
        scanner.skipToTag();
        do {
            pile.push(element(depth + 1));
            String between = scanner.textUnlessBlank();
            if (between != null) {
                text.append(between);
            }
        } while (scanner.childFollows());
        return pile.popInto(new Element[pile.size() - first]);
    }
}
