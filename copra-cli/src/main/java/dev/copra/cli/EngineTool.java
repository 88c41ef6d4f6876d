package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * A command whose work needs the engine, and so is done by {@code copra-tools}, which is built on first use. A subclass
 * declares and checks the options. Each then reaches the tool as {@code name=value}.
 */
abstract class EngineTool implements Callable<Integer> {
    final Workplace workplace;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    EngineTool(Workplace workplace) {
        this.workplace = workplace;
    }

    /** Checks the options, and returns any words to add to them. */
    abstract List<String> prepare(CommandLine command) throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        List<String> request = request();
        List<Path> classPath =
                workplace.classPathOf("copra-tools", spec.commandLine().getErr());
        List<String> command = new ArrayList<>(Host.current().javaCommand());
        command.addAll(List.of("-cp", Processes.classPath(classPath), "dev.copra.tools.Tools"));
        command.addAll(request);
        int status = Processes.start(new ProcessBuilder(command)
                        .directory(workplace.workingDirectory().toFile())
                        .inheritIO())
                .waitFor();
        return status == ExitCode.OK ? status : ExitCode.SOFTWARE;
    }

    final void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }

    final List<String> request() throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(spec.name()));
        words.addAll(prepare(spec.commandLine()));
        for (ArgSpec argument : spec.args()) {
            String name = argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
            Object value = argument.getValue();
            if (value instanceof List<?> values) {
                values.forEach(each -> words.add(name + "=" + each));
            } else if (value != null) {
                words.add(name + "=" + value);
            }
        }
        return words;
    }
}
