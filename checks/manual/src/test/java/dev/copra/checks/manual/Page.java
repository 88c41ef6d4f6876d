package dev.copra.checks.manual;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** One Markdown file, parsed. */
record Page(Path file, Node document) {
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();
    private static final Pattern DIRECTIVE = Pattern.compile("(?s)<!-- (\\w+)(\\s.*?)-->\\s*");

    static Page read(Path file) {
        return new Page(file, PARSER.parse(Checkout.read(file)));
    }

    <T extends Node> List<T> all(Class<T> type) {
        return within(document, type);
    }

    /** Returns the nodes of a type below another, in reading order. */
    static <T extends Node> List<T> within(Node parent, Class<T> type) {
        var found = new ArrayList<T>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            if (type.isInstance(child)) {
                found.add(type.cast(child));
            }
            found.addAll(within(child, type));
        }
        return found;
    }

    /** Returns the words of a heading or a cell, without their markup. */
    static String textOf(Node parent) {
        var words = new StringBuilder();
        for (Node node : within(parent, Node.class)) {
            if (node instanceof Text text) {
                words.append(text.getLiteral());
            } else if (node instanceof Code code) {
                words.append(code.getLiteral());
            }
        }
        return words.toString();
    }

    /** Returns what follows the keyword, if the node is a comment that starts with it. */
    static Optional<String> directive(String keyword, @Nullable Node node) {
        if (node instanceof HtmlBlock html) {
            Matcher comment = DIRECTIVE.matcher(html.getLiteral());
            if (comment.matches() && comment.group(1).equals(keyword)) {
                return Optional.of(comment.group(2));
            }
        }
        return Optional.empty();
    }

    /** Returns the line that a node starts on, counting from 1. */
    static int lineOf(Node node) {
        return node.getSourceSpans().isEmpty()
                ? lineOf(node.getParent())
                : node.getSourceSpans().get(0).getLineIndex() + 1;
    }

    Fault fault(Node node, String message) {
        return new Fault(file, lineOf(node), message);
    }
}
