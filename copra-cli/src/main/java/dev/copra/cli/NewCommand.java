package dev.copra.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.SortedMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "new",
        description = "Make a Maven project with a small game, its assets and its tests. No file is overwritten.",
        sortOptions = false,
        sortSynopsis = false)
final class NewCommand implements Callable<Integer> {
    private final Workplace workplace;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "The project's folder, which need not exist or be empty.")
    Path directory = Path.of("");

    @Option(names = "--name", paramLabel = "TEXT", description = "The game's title. By default the folder's name.")
    private @Nullable String title;

    @Option(
            names = "--package",
            paramLabel = "NAME",
            description = "Its Java package and Android application id. By default com.example and the title.")
    private @Nullable String javaPackage;

    NewCommand(Workplace workplace) {
        this.workplace = workplace;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path folder = workplace.workingDirectory().resolve(directory).normalize();
        if (folder.toString().contains(File.pathSeparator) || folder.toString().contains("${")) {
            throw misuse("Java and Maven cannot build in " + folder + ", because its path holds \"" + File.pathSeparator
                    + "\" or \"${\". Choose another folder, and give the game's title with --name.");
        }
        Home home = workplace.home();
        SortedMap<String, byte[]> files = ProjectTemplate.filesFor(folder, namesFor(folder), home);
        NewFiles project = new NewFiles(folder);
        // Before the slow part, too.
        project.requireRoomFor(files.keySet());

        Repository repository = workplace.install(spec.commandLine().getErr());
        repository.libraries().forEach((path, content) -> files.put("lib/" + path, content));
        project.write(files);

        PrintWriter out = spec.commandLine().getOut();
        out.println("Made " + folder + ". Open it in an IDE as a Maven project, or play it now:");
        out.println("  " + quoted(home.launcher()) + " run " + quoted(folder));
        return ExitCode.OK;
    }

    private ProjectNames namesFor(Path folder) {
        ProjectNames names = ProjectNames.of(title != null ? title : Objects.toString(folder.getFileName(), ""));
        if (javaPackage == null) {
            return names;
        }
        if (!ProjectNames.isUsablePackage(javaPackage)) {
            throw misuse(
                    "\"" + javaPackage + "\" will not do for --package. Give two or more words parted by dots, such"
                            + " as com.example.my_game, in up to 64 characters. Each starts with a letter, has only lower-case"
                            + " ASCII letters, digits and underscores, and is not reserved by Java or Windows.");
        }
        return names.inPackage(javaPackage);
    }

    /** Returns a path as one word of the user's shell. */
    private static String quoted(Path path) {
        String text = path.toString();
        if (Host.current().isWindows()) {
            return text.matches("[\\w:\\\\.-]+") ? text : '"' + text + '"';
        }
        return text.matches("[\\w/.-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    private ParameterException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
