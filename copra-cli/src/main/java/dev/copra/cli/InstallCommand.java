package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "install",
        description = "Put this Copra into Maven's local repository, in place of any other build of its version.")
final class InstallCommand implements Callable<Integer> {
    private final Workplace workplace;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Option(
            names = "--into",
            paramLabel = "DIR",
            description = "Also write its libraries to a folder, as a Maven repository. A project keeps one in lib.")
    private @Nullable Path into;

    InstallCommand(Workplace workplace) {
        this.workplace = workplace;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Repository repository = workplace.install(spec.commandLine().getErr());
        String places = "Maven's local repository";
        if (into != null) {
            Path folder = workplace.workingDirectory().resolve(into).normalize();
            for (Map.Entry<String, byte[]> file : repository.libraries().entrySet()) {
                Folders.write(folder.resolve(file.getKey()), file.getValue());
            }
            places += " and in " + folder;
        }
        spec.commandLine().getOut().println("Copra " + repository.version() + " is in " + places + ".");
        return ExitCode.OK;
    }
}
