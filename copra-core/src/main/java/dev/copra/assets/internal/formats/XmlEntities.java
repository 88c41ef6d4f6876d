package dev.copra.assets.internal.formats;

import dev.copra.math.internal.Limit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Expands references to characters and to the entities that a file declares itself. It never opens anything. */
final class XmlEntities {
    private final Document document;
    private final Map<String, String> declared = new HashMap<>();
    private final Set<String> external = new HashSet<>();
    private int expandedChars;

    XmlEntities(Document document) {
        this.document = document;
    }

    void declare(String name, String replacement) {
        declared.putIfAbsent(name, replacement);
    }

    void declareExternal(String name) {
        external.add(name);
    }

    /** Appends what the entity of this name stands for. A failure is reported at {@code offset}. */
    void expand(String name, StringBuilder out, int offset) {
        expand(name, out, offset, 0);
    }

    private void expand(String name, StringBuilder out, int offset, int nesting) {
        switch (name) {
            case "lt" -> out.append('<');
            case "gt" -> out.append('>');
            case "amp" -> out.append('&');
            case "quot" -> out.append('"');
            case "apos" -> out.append('\'');
            default -> {
                if (name.startsWith("#")) {
                    out.appendCodePoint(codePoint(name, offset));
                } else {
                    expandDeclared(name, out, offset, nesting);
                }
            }
        }
    }

    private void expandDeclared(String name, StringBuilder out, int offset, int nesting) {
        String replacement = declared.get(name);
        if (replacement == null || replacement.indexOf('<') >= 0) {
            String fault = replacement != null
                    ? " holds markup, which is not read"
                    : external.contains(name) ? " is external, and those are never loaded" : " is not declared";
            throw document.error(offset, "the entity " + Origin.quote(name) + fault + ". Write its text in its place.");
        }
        // The extra one makes empty entities count.
        expandedChars += replacement.length() + 1;
        if (!Limit.ENTITY_NESTING.allows(nesting + 1) || !Limit.ENTITY_TEXT.allows(expandedChars)) {
            Limit passed = Limit.ENTITY_TEXT.allows(expandedChars) ? Limit.ENTITY_NESTING : Limit.ENTITY_TEXT;
            throw document.error(
                    offset, "its entities expand too far, past " + passed + ". Write their text in their place.");
        }
        int from = 0;
        while (true) {
            int start = replacement.indexOf('&', from);
            int end = start < 0 ? -1 : replacement.indexOf(';', start);
            if (end < 0) {
                out.append(replacement, from, replacement.length());
                return;
            }
            out.append(replacement, from, start);
            expand(replacement.substring(start + 1, end), out, offset, nesting + 1);
            from = end + 1;
        }
    }

    private int codePoint(String name, int offset) {
        boolean hex = name.startsWith("#x") || name.startsWith("#X");
        int radix = hex ? 16 : 10;
        int first = hex ? 2 : 1;
        int code = first < name.length() ? 0 : -1;
        for (int i = first; i < name.length() && code >= 0 && code <= Character.MAX_CODE_POINT; i++) {
            int digit = name.charAt(i) < 128 ? Character.digit(name.charAt(i), radix) : -1;
            code = digit < 0 ? -1 : code * radix + digit;
        }
        if (code < 0 || code > Character.MAX_CODE_POINT) {
            throw document.error(offset, Origin.quote("&" + name + ";") + " is not a character.");
        }
        return code;
    }
}
