package dev.copra.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The Maven on the user's PATH. */
final class InstalledMaven implements Maven {
    private static final Pattern TOO_OLD = Pattern.compile("Apache Maven ([12]|3\\.[0-7])\\.");
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");

    private record Result(int status, String output) {}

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
        throw new CommandException(
                withoutAdvice(build.output()) + "\nThe build failed. Maven's messages are above.");
    }

    private static Result execute(Path folder, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Host.current().isWindows() ? "mvn.cmd" : "mvn", "-B", "-q"));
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
        String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
        return new Result(process.waitFor(), COLOUR.matcher(output).replaceAll(""));
    }

    /** Drops Maven's closing advice, which is about options that the user of this command cannot give. */
    private static String withoutAdvice(String output) {
        return output.lines()
                .takeWhile(line -> !line.contains("To see the full stack trace"))
                .collect(Collectors.joining("\n"));
    }
}
