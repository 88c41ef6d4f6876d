package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. Exits with 0 on success, 1 on failure and 2 on wrong usage. */
@Command(name = "copra", description = "Builds and plays games made with Copra.", synopsisSubcommandLabel = "COMMAND")
public final class Copra {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this text.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show Copra's version.")
    boolean version;

    private Copra() {}

    public static void main(String[] args) {
        String checkout = System.getProperty("copra.checkout");
        String installation = System.getProperty("copra.installation");
        Home home;
        if (checkout != null) {
            home = new Checkout(Path.of(checkout).normalize());
        } else if (installation != null) {
            home = Installation.in(Path.of(installation).normalize(), Computer.current());
        } else {
            System.err.println("Start this command with its script: bin/copra, or copra at the top of a checkout.");
            System.exit(ExitCode.USAGE);
            return;
        }
        // Icons are scaled with Java 2D, which must not look for a display.
        System.setProperty("java.awt.headless", "true");
        Maven maven = new InstalledMaven(new PrintWriter(System.err, true, Charset.defaultCharset()));
        System.exit(commandLine(home, Path.of("").toAbsolutePath(), maven).execute(args));
    }

    static CommandLine commandLine(Home home, Path workingDirectory, Maven maven) {
        return commandLine(new Workplace(home, workingDirectory, maven), Targets.standard());
    }

    static CommandLine commandLine(Workplace workplace, Targets targets) {
        CommandLine copra = new CommandLine(new Copra());
        copra.getCommandSpec()
                .versionProvider(() -> new String[] {"Copra " + workplace.home().version()});
        return copra.addSubcommand(new NewCommand(workplace))
                .addSubcommand(targets.offerIn(
                        new RunCommand(workplace, targets),
                        Target::runOptions,
                        "Play it there, and not on the desktop."))
                .addSubcommand(targets.offerIn(
                        new BuildCommand(workplace, targets), Target::buildOptions, "The platform to package it for."))
                .addSubcommand(new InfoCommand(workplace))
                .addSubcommand(new PreviewCommand(workplace))
                .addSubcommand(new CheckCommand(workplace))
                .addSubcommand(new PackCommand(workplace))
                .addSubcommand(new InstallCommand(workplace))
                .addSubcommand(new DistCommand(workplace))
                .addSubcommand(new DoctorCommand(Computer.current(), targets))
                // A file called @2x.png is a file, not a list of more arguments.
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, args) -> explainUsage(mistake))
                .setExecutionExceptionHandler(Copra::explainFailure);
    }

    private static int explainUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        command.getErr().println(mistake.getMessage());
        UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
        command.getErr().println("Try " + command.getCommandSpec().qualifiedName() + " --help.");
        return ExitCode.USAGE;
    }

    private static int explainFailure(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (failure instanceof CommandException) {
            command.getErr().println(failure.getMessage());
        } else if (failure instanceof IOException
                || failure instanceof UncheckedIOException
                || failure instanceof InvalidPathException) {
            command.getErr().println("A file could not be read or written: " + failure.getMessage());
        } else {
            throw failure;
        }
        return ExitCode.SOFTWARE;
    }
}
