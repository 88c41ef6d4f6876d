package dev.copra.checks.portability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.cli.Library;
import dev.copra.cli.licences.Work;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** It lives here because this module's class path has every platform and add-on, with all that they depend on. */
class LicencesTest {
    private static final List<String> IN_NO_GAME = List.of(
            "junit-.*|opentest4j|apiguardian-api|assertj-core|byte-buddy|surefire-.*|common-java5",
            "picocli|animal-sniffer.*|asm(-.*)?|hppc|rhino");

    @Test
    void everyRunTimeDependencyHasAnEntry() {
        List<String> dependencies = Stream.of(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar") && !entry.contains(File.separator + "target" + File.separator))
                .map(entry -> Library.at(Path.of(entry)).name())
                .filter(name -> IN_NO_GAME.stream().noneMatch(name::matches))
                .toList();

        assertThat(dependencies).contains("lwjgl-sdl", "dyn4j", "teavm-classlib");
        assertThat(dependencies.stream().filter(name -> Work.in(name).isEmpty()))
                .as("Dependencies to add to Work.ALL and docs/licences.md, or to IN_NO_GAME")
                .isEmpty();
    }
}
