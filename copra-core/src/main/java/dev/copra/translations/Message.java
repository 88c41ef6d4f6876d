package dev.copra.translations;

import dev.copra.assets.AssetException;
import org.jspecify.annotations.Nullable;

/** One translated string. It is parsed when first formatted, since one that is only ever shown may hold any braces. */
final class Message {
    final String text;

    private final String key;
    private final String path;
    private final int line;
    private @Nullable Part parsed;

    Message(String key, String text, String path, int line) {
        this.key = key;
        this.text = text;
        this.path = path;
        this.line = line;
    }

    String format(Object[] arguments, Tag tag) {
        try {
            if (parsed == null) {
                parsed = MessageParser.parse(text);
            }
            StringBuilder out = new StringBuilder();
            parsed.append(arguments, tag, out);
            return out.toString();
        } catch (IllegalArgumentException e) {
            throw new AssetException(
                    "The text \"" + key + "\" on line " + line + " of \"" + path + "\" cannot be formatted: "
                            + e.getMessage() + ".",
                    e);
        }
    }
}
