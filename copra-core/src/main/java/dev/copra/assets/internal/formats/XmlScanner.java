package dev.copra.assets.internal.formats;

import dev.copra.math.internal.Limit;
import org.jspecify.annotations.Nullable;

/** Steps through XML's tags and text, and checks that it is well formed. The caller keeps track of the nesting. */
final class XmlScanner {
    private static final String[] NO_ATTRIBUTES = {};

    private final Document document;
    private final char[] text;
    private final Names names;
    private final XmlEntities entities;
    private final Pile<String> attributePile = new Pile<>(new String[32]);
    private final StringBuilder buffer = new StringBuilder();
    private String[] attributes = NO_ATTRIBUTES;
    private boolean selfClosed;
    private int at;

    /** Starts at the root element. */
    XmlScanner(Document document) {
        this.document = document;
        this.text = document.chars;
        this.names = new Names(text);
        this.entities = new XmlEntities(document);
        skipToTag();
        if (document.has(at, "<!DOCTYPE")) {
            skipDoctype();
            skipToTag();
        }
    }

    int offset() {
        return at;
    }

    /** Skips white space, comments and processing instructions. */
    void skipToTag() {
        do {
            at = document.skipSpace(at);
        } while (text[at] == '<' && skipAside());
    }

    boolean atEndTag() {
        return text[at] == '<' && text[at + 1] == '/';
    }

    /** Reads the start tag at the cursor, and returns its name. */
    String startTag() {
        if (text[at] != '<') {
            throw document.expected(at, "a tag");
        }
        at++;
        String name = name("an element's name");
        attributes = text[at] == '>' ? NO_ATTRIBUTES : readAttributes();
        selfClosed = text[at] == '/';
        if (selfClosed) {
            at++;
        }
        expect('>');
        return name;
    }

    /** Returns the last start tag's names and values, in turn. */
    String[] attributes() {
        return attributes;
    }

    boolean isSelfClosed() {
        return selfClosed;
    }

    /** Reads the end tag of the element {@code name}, whose start tag is at {@code start}. */
    void endTag(String name, int start) {
        if (atEndTag() && Names.same(text, start + 1, at + 2, name.length())) {
            int end = document.skipSpace(at + 2 + name.length());
            if (text[end] == '>') {
                at = end + 1;
                return;
            }
        }
        throw document.expected(at, "</" + name + ">, to close the tag on line " + document.lineAt(start) + ",");
    }

    /** Reads up to the next start or end tag. {@code repeats} says that the same text is likely to come again. */
    String text(boolean repeats) {
        int start = at;
        int end = start;
        for (char c = text[end]; c != '<' && c != '&' && c != '\r' && c != 0; c = text[end]) {
            end++;
        }
        at = end;
        if (text[end] == '<' && text[end + 1] != '!' && text[end + 1] != '?') {
            return repeats ? names.of(start, end) : new String(text, start, end - start);
        }
        buffer.setLength(0);
        buffer.append(text, start, end - start);
        while (text[at] != 0) {
            if (text[at] == '&') {
                appendReference();
            } else if (text[at] != '<') {
                appendCharacter();
            } else if (document.has(at, "<![CDATA[")) {
                appendCharacterData();
            } else if (!skipAside()) {
                break;
            }
        }
        return buffer.toString();
    }

    /** Reads as {@link #text} does, but returns null for mere indentation, without making a string of it. */
    @Nullable
    String textUnlessBlank() {
        int mark = document.skipSpace(at);
        if (text[mark] == '<' && text[mark + 1] != '!' && text[mark + 1] != '?') {
            at = mark;
            return null;
        }
        String found = text(false);
        return found.trim().isEmpty() ? null : found;
    }

    /** Tells whether the next thing after any white space is a start tag. */
    boolean childFollows() {
        int mark = document.skipSpace(at);
        return text[mark] == '<' && text[mark + 1] != '/' && text[mark + 1] != '!' && text[mark + 1] != '?';
    }

    /** Checks that nothing follows the root element. */
    void finish() {
        skipToTag();
        if (!document.endsAt(at)) {
            throw document.expected(at, "the end of the file");
        }
    }

    private String[] readAttributes() {
        for (at = document.skipSpace(at); text[at] != '>' && text[at] != '/'; at = document.skipSpace(at)) {
            // An attribute is found by a scan, which stays quick only if they are few.
            if (!Limit.ATTRIBUTES.allows(attributePile.size() / 2 + 1)) {
                throw document.error(at, "the tag passes " + Limit.ATTRIBUTES + ". Use child elements.");
            }
            attributePile.push(name("an attribute or >"));
            at = document.skipSpace(at);
            expect('=');
            at = document.skipSpace(at);
            attributePile.push(attributeValue());
        }
        return attributePile.size() == 0 ? NO_ATTRIBUTES : attributePile.popInto(new String[attributePile.size()]);
    }

    private String attributeValue() {
        char quote = text[at];
        if (quote != '"' && quote != '\'') {
            throw document.expected(at, "a value in quotes");
        }
        int start = at + 1;
        int end = start;
        for (char c = text[end]; c != quote && c != '&' && c >= ' '; c = text[end]) {
            end++;
        }
        if (text[end] == quote) {
            at = end + 1;
            return names.of(start, end);
        }
        buffer.setLength(0);
        for (at = start; text[at] != quote; ) {
            if (at == document.length) {
                throw document.error(start, "the value that starts here has no closing quote.");
            } else if (text[at] == '&') {
                appendReference();
            } else {
                appendCharacter();
            }
        }
        at++;
        return buffer.toString();
    }

    private String name(String wanted) {
        int start = at;
        int end = nameEnd(start);
        if (end == start) {
            throw document.expected(start, wanted);
        }
        at = end;
        return names.of(start, end);
    }

    private int nameEnd(int start) {
        int end = start;
        while (isNameCharacter(text[end])) {
            end++;
        }
        return end;
    }

    private static boolean isNameCharacter(char c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= ':')
                || c == '_'
                || c == '-'
                || c == '.'
                || c >= 128;
    }

    private void expect(char mark) {
        if (text[at] != mark) {
            throw document.expected(at, String.valueOf(mark));
        }
        at++;
    }

    /** Every kind of line ending becomes a line feed. */
    private void appendCharacter() {
        char c = text[at++];
        if (c != '\r') {
            buffer.append(c);
        } else if (text[at] != '\n') {
            buffer.append('\n');
        }
    }

    private void appendReference() {
        int end = nameEnd(text[at + 1] == '#' ? at + 2 : at + 1);
        if (text[end] == ';' && end > at + 1) {
            entities.expand(names.of(at + 1, end), buffer, at);
            at = end + 1;
        } else {
            // Exporters write names such as "R&D.png" unescaped, and there is only one thing they can mean.
            appendCharacter();
        }
    }

    private void appendCharacterData() {
        int end = find("]]>");
        at += "<![CDATA[".length();
        while (at < end) {
            appendCharacter();
        }
        at = end + "]]>".length();
    }

    /** Skips the comment or processing instruction at the cursor, if the {@code <} there starts one. */
    private boolean skipAside() {
        if (text[at + 1] == '?') {
            at = find("?>") + 2;
            return true;
        }
        if (text[at + 1] == '!' && document.has(at, "<!--")) {
            at = find("-->") + 3;
            return true;
        }
        return false;
    }

    /** Takes note of the entities declared in place, and follows nothing that the declaration points to. */
    private void skipDoctype() {
        int start = at++;
        boolean inSubset = false;
        while (inSubset || text[at] != '>') {
            char c = text[at];
            if (at == document.length) {
                throw document.error(start, "the DOCTYPE that starts here never ends.");
            } else if (c == '"' || c == '\'') {
                literal();
            } else if (document.has(at, "<!ENTITY")) {
                declareEntity();
            } else if (c != '<' || !skipAside()) {
                inSubset = c == '[' || (inSubset && c != ']');
                at++;
            }
        }
        at++;
    }

    private void declareEntity() {
        at = document.skipSpace(at + "<!ENTITY".length());
        if (text[at] != '%') {
            String name = name("an entity's name");
            at = document.skipSpace(at);
            if (text[at] == '"' || text[at] == '\'') {
                entities.declare(name, literal());
            } else {
                entities.declareExternal(name);
            }
        }
    }

    private String literal() {
        int start = at + 1;
        at = find(String.valueOf(text[at])) + 1;
        return new String(text, start, at - 1 - start);
    }

    /** Returns where {@code closer} next stands after the cursor. */
    private int find(String closer) {
        for (int end = at + 1; end < document.length; end++) {
            if (document.has(end, closer)) {
                return end;
            }
        }
        throw document.error(at, "what starts here is never closed by " + closer + ".");
    }
}
