package dev.copra.cli;

import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** What one pom says of itself, read without the seconds that starting Maven takes. Blank values count as absent. */
final class Pom {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^${}]*+)}");
    private static final int MAX_NESTING = 16;
    private static final int MAX_ELEMENT_DEPTH = 200;

    /** A few properties that each repeat the next would otherwise stand for terabytes. */
    private static final int MAX_LENGTH = 10_000;

    private final Path file;
    private final Element project;

    private Pom(Path file, Element project) {
        this.file = file;
        this.project = project;
    }

    static Pom read(Path file) throws IOException {
        try {
            return new Pom(file, parser().parse(file.toFile()).getDocumentElement());
        } catch (UnsupportedEncodingException e) {
            throw new CommandException(
                    file + " is not a valid pom: its encoding, " + e.getMessage() + ", is unknown. Use UTF-8.", e);
        } catch (SAXException e) {
            throw new CommandException(file + " is not a valid pom: " + e.getMessage(), e);
        }
    }

    /** Writes a pom that has nothing of its own to build, and only tells Maven what {@code body} says. */
    static void writeScaffold(Path folder, String name, String body) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve("pom.xml"), """
                <project>
                <modelVersion>4.0.0</modelVersion>
                <groupId>dev.copra</groupId>
                <artifactId>%s</artifactId>
                <version>0</version>
                <packaging>pom</packaging>
                %s</project>
                """.formatted(name, body));
    }

    /** Returns a value as the text of an element. */
    static String escape(Object value) {
        return value.toString().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    Path file() {
        return file;
    }

    /** Returns the value that {@code ${name}} has in this pom, with the references in it filled in. */
    Optional<String> value(String name) {
        return written(name).map(text -> expand(name, text, 0));
    }

    private String expand(String name, String text, int depth) {
        StringBuilder expanded = new StringBuilder();
        Matcher reference = REFERENCE.matcher(text);
        while (expanded.length() <= MAX_LENGTH && reference.find()) {
            String inner = written(reference.group(1))
                    .filter(found -> depth < MAX_NESTING)
                    .orElseThrow(() -> new CommandException("In " + file + ", " + name + " refers to "
                            + reference.group() + ", which has no value in that file. Write the value out."));
            reference.appendReplacement(expanded, Matcher.quoteReplacement(expand(name, inner, depth + 1)));
        }
        if (reference.appendTail(expanded).length() > MAX_LENGTH) {
            throw new CommandException(
                    "In " + file + ", " + name + " is over the limit of " + MAX_LENGTH + " characters. Shorten it.");
        }
        return expanded.toString();
    }

    private Optional<String> written(String name) {
        return switch (name) {
            case "project.basedir", "basedir" -> Optional.of(String.valueOf(file.getParent()));
            case "project.name" -> text("name");
            case "project.artifactId" -> text("artifactId");
            case "project.groupId" -> text("groupId").or(() -> text("parent", "groupId"));
            case "project.version" -> text("version").or(() -> text("parent", "version"));
            default -> text("properties", name);
        };
    }

    private Optional<String> text(String... tags) {
        Node node = project;
        for (String tag : tags) {
            node = node.getFirstChild();
            while (node != null && !node.getNodeName().equals(tag)) {
                node = node.getNextSibling();
            }
            if (node == null) {
                return Optional.empty();
            }
        }
        return Optional.of(node.getTextContent().strip()).filter(text -> !text.isEmpty());
    }

    private static DocumentBuilder parser() {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setAttribute("jdk.xml.maxElementDepth", String.valueOf(MAX_ELEMENT_DEPTH));
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The parser's own handler prints each error before throwing it.
            parser.setErrorHandler(new DefaultHandler());
            return parser;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
