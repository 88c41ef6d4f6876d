package dev.copra.checks.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Code;
import org.commonmark.node.Node;

/** Looks up the Java names that a page sets as code within its prose and tables. */
final class Names {
    /** A table's column under one of these headings has another engine's names, unless the next cell says that ours are the same. */
    private static final Set<String> OTHER_ENGINES = Set.of("Cocos2d-x", "libGDX");

    private static final String ADVICE = "If the name is not Copra's, add it to other-names.txt.";

    private static final Pattern STRING = Pattern.compile("\"[^\"]*\"");
    private static final Pattern DECORATION =
            Pattern.compile("<\\w?>|\\bnew |^[@.]|\\.class\\b|dev\\.copra[a-z.]*(?=[A-Z])");
    private static final Pattern ARGUMENTS = Pattern.compile("\\(([^()]*)\\)");
    private static final Pattern CHAIN = Pattern.compile("[A-Za-z]\\w*!?(\\.[A-Za-z]\\w*!?)*");
    private static final Pattern FILE = Pattern.compile("[\\w.]+\\.(png|ogg|xml|json|md|java|save|backup)");

    private final Vocabulary vocabulary = new Vocabulary();

    List<Fault> check(Page page) {
        var faults = new ArrayList<Fault>();
        for (Code code : page.all(Code.class)) {
            Optional<Node> cell = cellAround(code);
            String column = cell.map(Names::headingOf).orElse("");
            boolean foreign = OTHER_ENGINES.contains(column);
            boolean shared = foreign
                    && cell.map(Node::getNext).map(Page::textOf).orElse("").startsWith("The same");
            if (!foreign || shared) {
                chainsIn(code.getLiteral(), shared || column.equals("Copra")).stream()
                        .filter(chain -> !vocabulary.has(List.of(chain.split("\\."))))
                        .forEach(chain -> faults.add(page.fault(code, "There is no " + chain + ". " + ADVICE)));
            }
        }
        return faults;
    }

    /**
     * Returns each run of dotted names in an expression, or none if the text is something else. A plain small word may be
     * a file, a key or a variable, so it counts only if it is called, or {@code surelyJava}.
     */
    private static List<String> chainsIn(String text, boolean surelyJava) {
        var chains = new ArrayList<String>();
        String outline = STRING.matcher(text).replaceAll("");
        outline = DECORATION.matcher(outline).replaceAll("");
        // Arguments are taken from the inside out, and each leaves a mark that there was a call.
        for (var call = ARGUMENTS.matcher(outline); call.find(); call = ARGUMENTS.matcher(outline)) {
            CHAIN.matcher(call.group(1))
                    .results()
                    .map(MatchResult::group)
                    .filter(chain -> chain.contains("!") || Character.isUpperCase(chain.charAt(0)))
                    .forEach(chains::add);
            outline = call.replaceFirst("!");
        }
        if (!CHAIN.matcher(outline).matches() || FILE.matcher(outline).matches()) {
            return List.of();
        }
        if (surelyJava || outline.matches(".*[A-Z!].*")) {
            chains.add(outline);
        }
        return chains.stream().map(chain -> chain.replace("!", "")).toList();
    }

    private static Optional<Node> cellAround(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(TableCell.class::isInstance)
                .findFirst();
    }

    private static String headingOf(Node cell) {
        Node row = cell.getParent();
        Node table = row.getParent().getParent();
        int index = Page.within(row, TableCell.class).indexOf(cell);
        return Page.textOf(Page.within(table, TableCell.class).get(index));
    }
}
