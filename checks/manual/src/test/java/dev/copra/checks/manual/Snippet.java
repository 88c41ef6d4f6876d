package dev.copra.checks.manual;

import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.SimpleJavaFileObject;

/** Code from a page, wrapped up as a Java file. All that is added takes no line, so the two are numbered alike. */
final class Snippet extends SimpleJavaFileObject {
    private static final String IMPORTS = Stream.concat(
                    Api.PACKAGES.stream().map(name -> name + ".*"),
                    Stream.of(
                            "java.nio.file.Path",
                            "java.time.*",
                            "java.util.*",
                            "org.junit.jupiter.api.Test",
                            "static dev.copra.actions.Actions.*",
                            "static org.assertj.core.api.Assertions.assertThat",
                            "static org.junit.jupiter.api.Assertions.*"))
            .map(name -> "import " + name + ";")
            .collect(Collectors.joining());

    /** What a block may hold. */
    enum Shape {
        CLASSES("", ""),
        STATEMENTS("class Line%d extends Assumed { void example() throws Exception {", "}}"),
        MEMBERS("class Line%d extends Assumed {", "}");

        private final String opening;
        private final String closing;

        Shape(String opening, String closing) {
            this.opening = opening;
            this.closing = closing;
        }
    }

    private final Path page;
    private final String source;

    private Snippet(Path page, String imports, String opening, int line, String code) {
        super(URI.create("manual:/" + packageOf(page) + "/" + line), Kind.SOURCE);
        this.page = page;
        source = "package " + packageOf(page) + ";" + IMPORTS + imports + opening + "\n".repeat(line - 1) + code;
    }

    /** Wraps a block whose code starts on the given line. */
    static Snippet block(Path page, int line, String code, Shape shape) {
        String imports = code.lines().filter(text -> text.startsWith("import ")).collect(Collectors.joining())
                + "import static " + packageOf(page) + ".Assumed.*;";
        String body = code.replaceAll("(?m)^(import|package) .*$", "");
        return new Snippet(page, imports, shape.opening.formatted(line), line, body + shape.closing);
    }

    /** Wraps the members that all the blocks of a page may use. */
    static Snippet assumptions(Path page, String members) {
        return new Snippet(page, "", "class Assumed extends " + Context.class.getName() + " {", 1, members + "\n}");
    }

    Fault fault(Diagnostic<?> diagnostic) {
        String message = diagnostic.getMessage(Locale.ENGLISH).replaceAll("\\s+", " ");
        return new Fault(page, (int) diagnostic.getLineNumber(), message);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
    }

    /** Lets a block hold a public class of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }

    private static String packageOf(Path page) {
        return page.getFileName().toString().replaceAll("\\W", "_");
    }
}
