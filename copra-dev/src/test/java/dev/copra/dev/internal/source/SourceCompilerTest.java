package dev.copra.dev.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceCompilerTest {
    @TempDir
    Path folder;

    private final Set<Path> all = new HashSet<>();
    private final Set<Path> changed = new HashSet<>();
    private Project project;
    private SourceCompiler compiler;
    private Classes first;

    @BeforeEach
    void compileTwoFiles() throws IOException, CompileException {
        project = new Project(folder, "game.Main", List.of(), folder.resolve("target/classes"), List.of());
        compiler = new SourceCompiler(project, ToolProvider.getSystemJavaCompiler(), Map.of());
        write("Main", """
                public class Main implements java.util.function.Supplier<String> {
                    public String get() { return Rules.LIVES + Rules.name(); }
                }""");
        writeRules(3, "\"a\"");
        first = compile();
    }

    @AfterEach
    void close() throws IOException {
        compiler.close();
    }

    @Test
    void anEditInsideAMethodCompilesOnlyItsFile() throws Exception {
        writeRules(3, "new Object() { String word() { return \"b\"; } }.word()");
        Classes second = compile();

        assertThat(run(second)).isEqualTo("3b");
        assertThat(second.file("game.Main")).isSameAs(first.file("game.Main"));

        writeRules(3, "\"a\"");
        assertThat(compile().isSameAs(first)).as("its inner class has gone").isTrue();
    }

    @Test
    void aConstantReachesTheClassesThatHadCopiedIt() throws Exception {
        writeRules(5, "\"a\"");
        assertThat(run(compile())).isEqualTo("5a");
    }

    @Test
    void aFaultThatAnEditCausesElsewhereIsFoundUntilItIsMended() throws Exception {
        write("Rules", "class Rules { static final int LIVES = 7; }");
        assertThatThrownBy(this::compile)
                .hasMessageContainingAll("src/main/java/game/Main.java:3: cannot find symbol", "Rules.name()");

        write("Main", """
                public class Main implements java.util.function.Supplier<String> {
                    public String get() { return Rules.LIVES + "!"; }
                }""");
        assertThat(run(compile())).isEqualTo("7!");
    }

    @Test
    void aDeletedFileIsMissedAndItsOldClassIsOutOfReach() throws Exception {
        Path stale = project.built().resolve(Problem.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(stale.getParent());
        Files.createFile(stale);
        assertThatThrownBy(() -> new GameLoader(project, first).loadClass(Problem.class.getName()))
                .isInstanceOf(ClassNotFoundException.class);

        all.remove(project.sources().resolve("game/Rules.java"));
        assertThatThrownBy(this::compile).hasMessageContaining("Main.java:3: cannot find symbol");

        write("Renamed", "class Rules { static int LIVES = 1; static String name() { return \"c\"; } }");
        assertThat(run(compile())).isEqualTo("1c");
    }

    private void writeRules(int lives, String name) throws IOException {
        write(
                "Rules",
                "class Rules { static final int LIVES = " + lives + "; static String name() { return " + name
                        + "; } }");
    }

    private void write(String name, String code) throws IOException {
        Path file = project.sources().resolve("game/" + name + ".java");
        Files.createDirectories(file.getParent());
        Files.writeString(file, "package game;\n" + code);
        all.add(file);
        changed.add(file);
    }

    private Classes compile() throws IOException, CompileException {
        Set<Path> news = Set.copyOf(changed);
        changed.clear();
        return compiler.compile(Set.copyOf(all), news);
    }

    private Object run(Classes classes) throws ReflectiveOperationException {
        Class<?> main = new GameLoader(project, classes).loadClass("game.Main");
        return ((Supplier<?>) main.getConstructor().newInstance()).get();
    }
}
