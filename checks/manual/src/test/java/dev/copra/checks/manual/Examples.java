package dev.copra.checks.manual;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;

/** Compiles the Java blocks of some pages against the engine. */
final class Examples {
    private static final List<String> OPTIONS =
            List.of("--release", "17", "-proc:none", "-Xlint:deprecation,removal,unchecked", "-Xmaxerrs", "100000");
    private static final List<String> OTHER_LANGUAGES =
            List.of("cpp", "glsl", "json", "kotlin", "mermaid", "properties", "sh", "text", "xml", "yaml");
    private static final Pattern ENDS_LIKE_JAVA = Pattern.compile("(?m)(\\);|\\{)\\s*(//.*)?$");

    private final List<Fault> faults = new ArrayList<>();
    private final List<Snippet> toCompile = new ArrayList<>();

    /** Each block, in each shape that it might have. */
    private final List<List<Snippet>> readings = new ArrayList<>();

    private Examples() {}

    static List<Fault> check(List<Page> pages) throws IOException {
        var examples = new Examples();
        pages.forEach(examples::collect);
        examples.chooseShapes();
        compiler(examples.toCompile, (snippet, fault) -> examples.faults.add(fault))
                .analyze();
        return examples.faults;
    }

    private void collect(Page page) {
        toCompile.add(assumptionsOf(page));
        for (Node node : page.all(Node.class)) {
            if (node instanceof IndentedCodeBlock block) {
                checkUnlabelled(page, block, block.getLiteral());
            } else if (node instanceof FencedCodeBlock block) {
                collect(page, block);
            }
        }
    }

    private void collect(Page page, FencedCodeBlock block) {
        String language = block.getInfo();
        if (language.equals("java")) {
            Optional<String> origin = Page.directive("from", block.getPrevious());
            if (origin.isPresent()) {
                Excerpts.check(page, block, origin.get().strip()).ifPresent(faults::add);
            } else {
                readings.add(Stream.of(Snippet.Shape.values())
                        .map(shape -> Snippet.block(page.file(), Page.lineOf(block) + 1, block.getLiteral(), shape))
                        .toList());
            }
        } else if (language.isEmpty()) {
            checkUnlabelled(page, block, block.getLiteral());
        } else if (!OTHER_LANGUAGES.contains(language)) {
            faults.add(
                    page.fault(block, "The language \"" + language + "\" is neither java nor in " + OTHER_LANGUAGES));
        }
    }

    private void checkUnlabelled(Page page, Node block, String code) {
        if (ENDS_LIKE_JAVA.matcher(code).find()) {
            faults.add(page.fault(block, "This looks like code. Fence it, and name its language."));
        }
    }

    /** Joins a page's comments, with blank lines that keep each at its own line. */
    private static Snippet assumptionsOf(Page page) {
        var members = new StringBuilder();
        for (HtmlBlock comment : page.all(HtmlBlock.class)) {
            Page.directive("assume", comment).ifPresent(code -> {
                long linesSoFar = members.chars().filter(c -> c == '\n').count();
                members.append("\n".repeat(Page.lineOf(comment) - 1 - (int) linesSoFar))
                        .append(code);
            });
        }
        return Snippet.assumptions(page.file(), members.toString());
    }

    /** Takes the first shape in which a block parses. Failing all, the one that got furthest has the real fault. */
    private void chooseShapes() throws IOException {
        Map<Snippet, Fault> firstFaults = new HashMap<>();
        List<Snippet> all = readings.stream().flatMap(List::stream).toList();
        if (!all.isEmpty()) {
            compiler(all, firstFaults::putIfAbsent).parse();
        }
        for (List<Snippet> shapes : readings) {
            shapes.stream()
                    .filter(snippet -> !firstFaults.containsKey(snippet))
                    .findFirst()
                    .ifPresentOrElse(
                            toCompile::add,
                            () -> faults.add(shapes.stream()
                                    .map(firstFaults::get)
                                    .max(Comparator.comparingInt(Fault::line))
                                    .orElseThrow()));
        }
    }

    private static JavacTask compiler(List<Snippet> snippets, BiConsumer<Snippet, Fault> onFault) {
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getSource() instanceof Snippet snippet) {
                onFault.accept(snippet, snippet.fault(diagnostic));
            } else if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                throw new IllegalStateException(diagnostic.toString());
            }
        };
        return (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, listener, OPTIONS, null, snippets);
    }
}
