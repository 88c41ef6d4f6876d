package dev.copra.checks.manual;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;

/** Follows the links and pictures of a page to their files and headings. Those to other sites are left alone. */
final class Links {
    private Links() {}

    static List<Fault> check(Page page) {
        var faults = new ArrayList<Fault>();
        for (Node node : page.all(Node.class)) {
            destinationOf(node)
                    .flatMap(destination -> problemWith(destination, page))
                    .ifPresent(problem -> faults.add(page.fault(node, problem)));
        }
        return faults;
    }

    /** Returns the files that a page links to or shows. */
    static List<Path> targetsOf(Page page) {
        return page.all(Node.class).stream()
                .flatMap(node -> destinationOf(node).stream())
                .filter(destination -> !destination.contains(":"))
                .map(destination -> fileOf(destination, page))
                .toList();
    }

    private static Optional<String> destinationOf(Node node) {
        if (node instanceof Link link) {
            return Optional.of(link.getDestination());
        }
        return node instanceof Image image ? Optional.of(image.getDestination()) : Optional.empty();
    }

    private static Optional<String> problemWith(String destination, Page page) {
        if (destination.startsWith("https://")) {
            return Optional.empty();
        }
        Path file = fileOf(destination, page);
        if (!Files.exists(file)) {
            return Optional.of(destination + " leads to no file.");
        }
        int hash = destination.indexOf('#');
        if (hash >= 0 && !anchorsOf(Page.read(file)).contains(destination.substring(hash + 1))) {
            return Optional.of(destination + " leads to no heading.");
        }
        return Optional.empty();
    }

    private static Path fileOf(String destination, Page page) {
        String path = destination.replaceFirst("#.*", "");
        return path.isEmpty() ? page.file() : page.file().resolveSibling(path).normalize();
    }

    /** Names headings as GitHub does. */
    private static List<String> anchorsOf(Page page) {
        var anchors = new ArrayList<String>();
        var uses = new HashMap<String, Integer>();
        for (Heading heading : page.all(Heading.class)) {
            String anchor = Page.textOf(heading)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("(?U)[^\\w -]", "")
                    .replace(' ', '-');
            int earlier = uses.merge(anchor, 1, Integer::sum) - 1;
            anchors.add(earlier == 0 ? anchor : anchor + "-" + earlier);
        }
        return anchors;
    }
}
