package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An installation with the real starter and made-up modules, and a Maven that installs them and compiles nothing. */
final class FakeRelease implements Maven {
    static final String VERSION = "4.5";

    final Path root;
    final Path local;

    /** What Maven has been asked: {@code install}, {@code compile} or {@code resolve}. */
    final List<String> runs = new ArrayList<>();

    final StringWriter out = new StringWriter();
    final StringWriter err = new StringWriter();

    /** The version of the core that a project's pom asks for. */
    String wanted = VERSION;

    private final Installation installation;

    FakeRelease(Path folder) throws IOException {
        root = folder.resolve("my release");
        local = folder.resolve("local");
        installation = new Installation(root, folder.resolve("cache"));
        Path starter = Path.of("../samples/starter");
        for (String file : Folders.filesIn(starter.resolve("src"))) {
            Folders.write(
                    root.resolve("samples/starter/src").resolve(file),
                    Files.readAllBytes(starter.resolve("src").resolve(file)));
        }
        Files.copy(starter.resolve("pom.xml"), root.resolve("samples/starter/pom.xml"));
        write(root.resolve("LICENSE"), "terms");
        write(root.resolve("repository").resolve(pathOf("copra-bom", VERSION, ".pom")), "bom");
        for (String module : List.of("copra-core", "copra-tools")) {
            for (String ending : List.of(".pom", ".jar", "-sources.jar", "-javadoc.jar")) {
                write(root.resolve("repository").resolve(pathOf(module, VERSION, ending)), module + ending);
            }
        }
    }

    static String pathOf(String module, String version, String ending) {
        return "dev/copra/" + module + "/" + version + "/" + module + "-" + version + ending;
    }

    static Path write(Path file, String text) throws IOException {
        Folders.write(file, text.getBytes(StandardCharsets.UTF_8));
        return file;
    }

    Workplace workplace(Path workingDirectory) {
        return new Workplace(installation, workingDirectory, this);
    }

    int copra(Path workingDirectory, String... args) {
        return Copra.commandLine(installation, workingDirectory, this)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    @Override
    public void run(Path folder, List<String> arguments) throws IOException {
        Path list = folder.resolve("target/copra/dependencies");
        if (arguments.contains("compile")) {
            runs.add("compile");
            Files.createDirectories(folder.resolve("target/classes"));
            write(list, local.resolve(pathOf("copra-core", wanted, ".jar")).toString());
            return;
        }
        for (String file : Folders.filesIn(root.resolve("repository"))) {
            Path source = root.resolve("repository").resolve(file);
            if (Files.readString(folder.resolve("pom.xml")).contains(">" + Pom.escape(source) + "<")) {
                Folders.write(local.resolve(file), Files.readAllBytes(source));
            }
        }
        runs.add(arguments.size() == 1 ? "install" : "resolve");
        write(list, local.resolve(pathOf("copra-tools", VERSION, ".jar")).toString());
    }
}
