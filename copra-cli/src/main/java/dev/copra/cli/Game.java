package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A Maven project whose pom names its desktop launcher in the property {@value #MAIN_CLASS}. */
record Game(Path folder, String mainClass) {
    static final String MAIN_CLASS = "copra.mainClass";

    /** Returns the game in a folder, or nothing if the folder has no pom or the pom names no main class. */
    static Optional<Game> in(Path folder) throws IOException {
        Path pom = folder.resolve("pom.xml");
        if (!Files.isRegularFile(pom)) {
            return Optional.empty();
        }
        try {
            NodeList properties = parser().parse(pom.toFile()).getElementsByTagName(MAIN_CLASS);
            String mainClass = properties.getLength() == 0
                    ? ""
                    : properties.item(0).getTextContent().strip();
            return mainClass.isEmpty() ? Optional.empty() : Optional.of(new Game(folder.toRealPath(), mainClass));
        } catch (SAXException e) {
            throw new CommandException(pom + " is not a valid pom: " + e.getMessage(), e);
        }
    }

    String name() {
        return String.valueOf(folder.getFileName());
    }

    private static DocumentBuilder parser() {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The parser's own handler prints each error before throwing it.
            parser.setErrorHandler(new DefaultHandler());
            return parser;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
