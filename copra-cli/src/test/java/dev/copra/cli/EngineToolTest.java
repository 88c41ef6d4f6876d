package dev.copra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** What the asset commands ask of copra-tools, and what they refuse before it is built. */
class EngineToolTest {
    @TempDir
    Path home;

    private final StringWriter err = new StringWriter();
    private CommandLine copra;

    @BeforeEach
    void makeCheckout() throws IOException {
        Files.createDirectories(home.resolve("samples"));
        Maven maven = (folder, arguments) -> {
            throw new AssertionError("Nothing should be built.");
        };
        copra = Copra.commandLine(new Checkout(home), home, maven).setErr(new PrintWriter(err));
    }

    @Test
    void passesOnFilesAndFlags() throws Exception {
        assertThat(request("info", "--json", "@2x a=b.png", "b.tmx"))
                .contains("--json=true")
                .containsSubsequence("info", "FILE=@2x a=b.png", "FILE=b.tmx");
        assertThat(request("preview", "a.tmx", "--out", "a.PNG", "--no-objects"))
                .contains("FILE=a.tmx", "--out=a.PNG", "--no-objects=true");
    }

    @Test
    void packFillsInItsDefaults() throws Exception {
        assertThat(request("pack", "art/"))
                .contains(
                        "FOLDER=art/",
                        "--out=" + home.resolve("art.json"),
                        "--max-size=2048",
                        "--padding=2",
                        "--extrude=0");
    }

    @Test
    void checkTakesAPlainFolder() throws Exception {
        Path folder = Files.createDirectory(home.resolve("Resources"));

        assertThat(request("check", "Resources")).contains("assets=" + folder);
    }

    @ParameterizedTest
    @CsvSource({
        "info, FILE",
        "preview, FILE",
        "preview a.tmx --out a.jpg, ends in .png",
        "check nowhere, neither a sample",
        "pack art --out a.plist, ends in .json",
        "pack art --padding -1, --padding must be from 0"
    })
    void wrongUsageExitsWithTwo(String line, String message) {
        assertThat(copra.execute(line.split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains(message);
    }

    private List<String> request(String... args) throws IOException, InterruptedException {
        return ((EngineTool) copra.parseArgs(args).subcommand().commandSpec().userObject()).request();
    }
}
