package dev.copra.cli.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.cli.CommandException;
import dev.copra.cli.Computer;
import dev.copra.cli.Finding;
import dev.copra.cli.Host;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where tools come from. Maven is a fake that only writes files, so no repository is asked. */
class ToolsTest {
    private static final Pattern DEPENDENCY = Pattern.compile(
            "<artifactId>(.*)</artifactId>\\s*<version>(.*)</version>\\s*<classifier>(.*)</classifier>");

    @TempDir
    Path home;

    private final Map<String, String> variables = new HashMap<>();
    private final List<String> poms = new ArrayList<>();
    private String system = "Linux";
    private int mavenFailures;

    @BeforeEach
    void nameAMirror() {
        variables.put(Downloads.MIRROR_VARIABLE, "file:/mirror?a&b");
    }

    @Test
    void aWholeSdkNeedsNoDownload() throws Exception {
        Path sdk = home.resolve("my sdk");
        variables.put("ANDROID_HOME", sdk.toString());
        for (String version : List.of("34.0.0", "35.0.9", "35.0.10", "37.0.0-rc1")) {
            installBuildTools(sdk, version, "aapt2");
        }
        touch(sdk.resolve("platforms/android-35/android.jar"));
        touch(sdk.resolve("platforms/android-36.1/android.jar"));
        Files.createDirectories(sdk.resolve("platforms/android-37"));

        Tools tools = find();

        assertThat(List.of(tools.aapt2(), tools.r8(), tools.apksig()))
                .allMatch(tool -> tool.startsWith(sdk.resolve("build-tools/35.0.10")));
        assertThat(tools.libraries()).containsExactly(sdk.resolve("platforms/android-36.1/android.jar"));
        assertThat(poms).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, Android/Sdk, aapt2",
        "Mac OS X, Library/Android/sdk, aapt2",
        "Windows 11, AppData/Local/Android/Sdk, aapt2.exe"
    })
    void androidStudiosFolderIsTriedAndOnlyWhatItLacksIsFetched(String os, String folder, String aapt2)
            throws Exception {
        system = os;
        variables.put("ANDROID_HOME", home.resolve("gone").toString());
        installBuildTools(home.resolve(folder), "36.0.0", aapt2);

        assertThat(find().aapt2())
                .isEqualTo(home.resolve(folder).resolve("build-tools/36.0.0").resolve(aapt2));
        assertThat(poms).singleElement().asString().contains("android-all").doesNotContain("aapt2", "apksig");
    }

    @Test
    void withNoUsableSdkMavensOwnRepositoryIsAskedOnce() throws Exception {
        installBuildTools(home.resolve("Android/Sdk"), "30.0.3", "aapt2");

        find();
        Tools tools = find();

        assertThat(poms)
                .singleElement()
                .asString()
                .contains("<classifier>linux<")
                .doesNotContain("<repository>");
        assertThat(tools.aapt2()).isExecutable().hasContent("program");
        try (FileSystem java = FileSystems.newFileSystem(tools.libraries().get(0))) {
            assertThat(java.getPath("java/util/List.class")).exists();
            assertThat(java.getPath("java/awt")).doesNotExist();
        }
    }

    @Test
    void aToolThatHasBeenDeletedIsFetchedAgain() throws Exception {
        Files.delete(find().r8());

        assertThat(find().r8()).exists();
    }

    @Test
    void theFallbackIsAskedOnlyAfterAFailure() throws Exception {
        mavenFailures = 1;

        assertThat(find().r8()).exists();
        assertThat(poms).hasSize(2);
        assertThat(poms.get(0)).doesNotContain("<repository>");
        assertThat(poms.get(1)).contains("<url>file:/mirror?a&amp;b</url>");
    }

    @Test
    void withNoFallbackNamedTheMessageSaysHowToNameOne() {
        variables.remove(Downloads.MIRROR_VARIABLE);
        mavenFailures = 1;

        assertThatThrownBy(this::find).hasMessageContainingAll("COPRA_GOOGLE_REPOSITORY", "ANDROID_HOME");
        assertThat(poms).hasSize(1);
    }

    @Test
    void whenBothFailTheMessageSaysWhatToDo() {
        mavenFailures = 2;

        assertThatThrownBy(this::find)
                .isInstanceOf(CommandException.class)
                .hasMessageContainingAll("[ERROR] Not found", "aapt2, r8", "ANDROID_HOME")
                .hasMessageNotContaining("The build failed");
    }

    @Test
    void theDoctorAsksForAnSdkOnlyWhereAapt2CannotBeFetched() throws Exception {
        assertThat(examine("amd64")).containsExactly(Finding.Level.OK, Finding.Level.NOTE);
        assertThat(examine("aarch64")).containsExactly(Finding.Level.MISSING, Finding.Level.NOTE);
        installBuildTools(home.resolve("Android/Sdk"), "35.0.0", "aapt2");
        assertThat(examine("aarch64")).startsWith(Finding.Level.OK);
    }

    private List<Finding.Level> examine(String processor) throws IOException {
        Computer computer =
                new Computer(new Host(system, home, 17), processor, variables, home, command -> Optional.empty());
        return new AndroidTarget()
                .examine(computer).stream().map(Finding::level).toList();
    }

    private Tools find() throws Exception {
        Machine machine = new Machine(new Host(system, home, 17), variables, home);
        Path scratch = Files.createDirectories(home.resolve("scratch"));
        return Tools.find(
                machine,
                new Downloads(this::fakeMaven, machine, scratch, new PrintWriter(new StringWriter())),
                scratch);
    }

    private void fakeMaven(Path folder, List<String> arguments) throws IOException {
        String pom = Files.readString(folder.resolve("pom.xml"));
        poms.add(pom);
        if (mavenFailures-- > 0) {
            throw new CommandException("[ERROR] Not found\nThe build failed.");
        }
        List<String> jars = new ArrayList<>();
        for (Matcher found = DEPENDENCY.matcher(pom); found.find(); ) {
            Path jar =
                    home.resolve(new Downloads.Artifact("", found.group(1), found.group(2), found.group(3)).fileName());
            try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", true))) {
                Files.writeString(zip.getPath("aapt2"), "program");
            }
            jars.add(jar.toString());
        }
        Files.writeString(folder.resolve("jars"), String.join(File.pathSeparator, jars));
    }

    private static void installBuildTools(Path sdk, String version, String aapt2) throws IOException {
        for (String file : List.of(aapt2, "lib/d8.jar", "lib/apksigner.jar")) {
            touch(sdk.resolve("build-tools").resolve(version).resolve(file));
        }
    }

    private static void touch(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.createFile(file);
    }
}
