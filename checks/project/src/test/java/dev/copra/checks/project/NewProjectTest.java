package dev.copra.checks.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.web.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

/** A user's first hour, with nothing but the zip. */
@DisabledOnOs(OS.WINDOWS)
@ExtendWith(NewProject.Shared.class)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class NewProjectTest {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final int AFTER_THE_BUILDS = Order.DEFAULT + 1;

    @Test
    void itPassesItsTestsWithPlainMaven(NewProject project) {
        assertThat(project.verifyLog)
                .contains("Tests run: 4, Failures: 0, Errors: 0, Skipped: 0")
                .doesNotContain("[WARNING]");
    }

    @Test
    void copraRunPlaysIt(NewProject project) throws Exception {
        assertPlays(project, project.copra(), "run", project.folder);
    }

    @Test
    @Order(AFTER_THE_BUILDS)
    void itsJarAndItsAppPlayIt(NewProject project) throws Exception {
        Path jar = project.builtFor("desktop");
        String name = jar.getFileName().toString().replace(".jar", "");

        assertPlays(project, JAVA, "-jar", jar);
        if (OS.LINUX.isCurrentOs()) {
            assertPlays(project, jar.resolveSibling(name + "/bin/" + name));
        }
        assertThat(entriesOf(jar)).noneMatch(entry -> entry.matches("dev/copra/(dev|inspector|testkit)/.*"));
    }

    @Test
    @Order(AFTER_THE_BUILDS)
    void itsApkIsSignedAndHoldsTheGame(NewProject project) throws Exception {
        Path apk = project.builtFor("android");

        assertThat(project.machine.run(project.temp, "apksigner", "verify", "--verbose", apk))
                .startsWith("Verifies");
        assertThat(entriesOf(apk)).contains("assets/hero.png", "assets/catch.wav");
        assertThat(project.machine.run(project.temp, "dexdump", apk).lines())
                .anyMatch(line -> line.contains("'Lcom/example/game_3_cats_a_dog/AndroidLauncher;'"))
                .noneMatch(line -> line.contains("lwjgl"));
    }

    @Test
    void aCloneBuildsWhereCopraWasNeverInstalled(NewProject project) throws Exception {
        Machine other = new Machine(Files.createDirectory(project.temp.resolve("other")));
        Path origin = Files.createDirectory(project.temp.resolve("origin"));
        Path clone = project.temp.resolve("other/a clone");
        other.run(origin, "git", "init");
        other.run(origin, "git", "--work-tree", project.folder, "add", "--all");
        other.run(origin, "git", "checkout-index", "--all", "--prefix", clone + "/");

        assertThat(other.run(clone, "mvn", "-B", "--strict-checksums", "compile"))
                .contains("Downloaded from copra:");
        assertThat(clone.resolve("target/copra")).doesNotExist();
    }

    @Test
    void theReleaseRunsASampleAndItsToolsAndIsLeftAsItWas(NewProject project) throws Exception {
        assertPlays(project, project.copra(), "run", "starter");
        assertThat(project.machine.run(project.temp, project.copra(), "info", "--json", project.picture()))
                .contains("\"size\":[960,540]");

        // Root may write to a read-only folder, so look too.
        try (Stream<Path> walk = Files.walk(project.release)) {
            assertThat(walk.filter(Files::isRegularFile)
                            .map(file ->
                                    project.zip.getParent().relativize(file).toString()))
                    .containsExactlyInAnyOrderElementsOf(entriesOf(project.zip));
        }
    }

    @Test
    void publishedModulesHaveSourcesAndPomsThatStandAlone(NewProject project) throws Exception {
        assertThat(List.of("LICENSE", "licenses/Apache-2.0.txt", "bin/copra.cmd"))
                .allSatisfy(file -> assertThat(project.release.resolve(file)).isNotEmptyFile());
        try (Stream<Path> walk = Files.walk(project.release.resolve("repository"))) {
            assertThat(walk.filter(file -> file.toString().matches(".*/copra-(?!bom)[^/]*\\.pom")))
                    .hasSizeGreaterThan(10)
                    .allSatisfy(pom -> {
                        assertThat(pom).content().doesNotContain("<parent>", "<plugin>", ">test<", "${");
                        assertThat(entriesOf(Path.of(pom.toString().replaceFirst("\\.pom$", "-sources.jar"))))
                                .anyMatch(entry -> entry.endsWith(".java"));
                    });
        }
    }

    @Test
    void theManualsLinksAndPicturesWorkWithoutTheCheckout(NewProject project) throws IOException {
        Pattern link = Pattern.compile("]\\(([^)#:\\s]+)[)#]");
        List<Path> targets = new ArrayList<>();
        try (Stream<Path> docs = Files.list(project.release.resolve("docs"));
                Stream<Path> top = Files.list(project.release)) {
            for (Path page : Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                link.matcher(Files.readString(page))
                        .results()
                        .forEach(found -> targets.add(page.resolveSibling(found.group(1))));
            }
        }

        assertThat(targets).isNotEmpty().allMatch(Files::exists);
    }

    /** Runs the game as its picture test does, from a folder that holds nothing of it. */
    private static void assertPlays(NewProject project, Object... program) throws Exception {
        Path shot = Files.createTempDirectory(project.temp, "run").resolve("last frame.png");
        Stream<Object> flags = Stream.of("--headless", "--seed", 0, "--frames", 121, "--screenshot", shot);
        project.machine.run(
                shot.getParent(), Stream.concat(Stream.of(program), flags).toArray());

        Pictures.assertAlike(shot, project.picture());
    }

    private static List<String> entriesOf(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }
}
