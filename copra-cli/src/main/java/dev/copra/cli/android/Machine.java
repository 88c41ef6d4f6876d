package dev.copra.cli.android;

import dev.copra.cli.CommandException;
import dev.copra.cli.Host;
import dev.copra.cli.Processes;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The computer that builds: its settings, and its programs. */
record Machine(Host host, Map<String, String> environment, Path home) {
    static Machine current() {
        return new Machine(Host.current(), System.getenv(), Path.of(System.getProperty("user.home")));
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    Path programIn(Path folder, String name) {
        return folder.resolve(host.isWindows() ? name + ".exe" : name);
    }

    Path jdkProgram(String name) {
        return programIn(host.javaHome().resolve("bin"), name);
    }

    /** Runs a tool written in Java. They run briefly, so the optimising compiler would only slow them down. */
    void runJava(String failure, List<Path> classPath, String mainClass, List<?> arguments)
            throws IOException, InterruptedException {
        List<Object> command = new ArrayList<>(List.of(
                jdkProgram("java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseParallelGC",
                "-cp",
                Processes.classPath(classPath),
                mainClass));
        command.addAll(arguments);
        run(failure, command);
    }

    /**
     * Runs a program, with no shell between, and returns what it printed.
     *
     * @throws CommandException with that output and then {@code failure}, if the program fails
     */
    String run(String failure, List<?> command) throws IOException, InterruptedException {
        return run(failure, command, Map.of());
    }

    String run(String failure, List<?> command, Map<String, String> variables)
            throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command.stream().map(String::valueOf).toList());
        builder.environment().keySet().removeAll(SigningKey.PASSWORD_VARIABLES);
        builder.environment().putAll(variables);
        Process process;
        try {
            process = Processes.start(builder.redirectErrorStream(true));
        } catch (IOException e) {
            throw new CommandException(e.getMessage() + "\n" + failure, e);
        }
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
        if (process.waitFor() != 0) {
            throw new CommandException(output.strip() + "\n" + failure);
        }
        return output;
    }
}
