package dev.copra.inspector.internal;

import dev.copra.math.internal.Decimals;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** Puts things into words. */
final class Names {
    private static final int LONGEST_QUOTE = 40;

    private Names() {}

    /** Returns the simple name of an object's class, or for an anonymous class that of the one it extends. */
    static String ofClass(Object object) {
        Class<?> type = object.getClass();
        String name = lastPart(type.getName());
        return name.isEmpty() || Character.isDigit(name.charAt(0))
                ? lastPart(type.getSuperclass().getName())
                : name;
    }

    /** Returns a node's name, or else its words or its picture, or else nothing. */
    static String detailOf(Node node) {
        String name = node.getName();
        if (name != null && !name.isEmpty()) {
            return "#" + shortened(name);
        } else if (node instanceof Label label) {
            return "“" + shortened(label.getText()) + "”";
        } else if (node instanceof Sprite sprite && !(node instanceof ColorRect)) {
            return ofFile(sprite.getFrame().texture().name());
        }
        return node.getTag() == Node.NO_TAG ? "" : "tag " + node.getTag();
    }

    static String ofFile(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns, for example, "1 node" or "12,000 nodes". */
    static String count(long number, String one, String several) {
        return grouped(number) + " " + (number == 1 ? one : several);
    }

    static String grouped(long number) {
        var digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    static String bytes(long bytes) {
        if (bytes < 1 << 10) {
            return bytes + " B";
        }
        return bytes < 1 << 20 ? (bytes + 512 >> 10) + " KiB" : Decimals.fixed(bytes / (double) (1 << 20), 1) + " MiB";
    }

    private static String lastPart(String className) {
        return className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
    }

    private static String shortened(String text) {
        int end = Math.min(text.length(), LONGEST_QUOTE);
        end -= end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
        return text.substring(0, end).replace('\n', ' ') + (end < text.length() ? "…" : "");
    }
}
