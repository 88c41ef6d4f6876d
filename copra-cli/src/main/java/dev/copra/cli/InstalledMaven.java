package dev.copra.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The Maven on the user's PATH. */
final class InstalledMaven implements Maven {
    private static final Pattern TOO_OLD = Pattern.compile("Apache Maven ([12]|3\\.[0-7])\\.");

    private final PrintWriter progress;

    private record Result(int status, String output) {}

    InstalledMaven(PrintWriter progress) {
        this.progress = progress;
    }

    @Override
    public void run(Path folder, List<String> arguments) throws IOException, InterruptedException {
        Result build = execute(folder, arguments);
        if (build.status() == 0) {
            return;
        }
        // Asked only now, because the question takes as long as a small build.
        if (TOO_OLD.matcher(execute(folder, List.of("-v")).output()).find()) {
            throw new CommandException("This Maven is too old: Copra needs 3.8 or later. Install a newer one.");
        }
        throw new CommandException(build.output() + "\nThe build failed. Maven's messages are above.");
    }

    private Result execute(Path folder, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Host.current().isWindows() ? "mvn.cmd" : "mvn", "-B"));
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        Process process;
        try {
            process = Processes.start(builder);
        } catch (IOException e) {
            throw new CommandException("Maven was not found. Install Maven 3.8 or later and put mvn on the PATH.", e);
        }
        process.getOutputStream().close();
        MavenLog log = new MavenLog(progress);
        try (BufferedReader lines = process.inputReader()) {
            lines.lines().forEach(log::add);
        }
        return new Result(process.waitFor(), log.problems());
    }
}
