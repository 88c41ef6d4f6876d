package dev.copra.cli;

import dev.copra.cli.android.AndroidTarget;
import dev.copra.cli.desktop.DesktopTarget;
import dev.copra.cli.web.WebTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The targets on offer, and their place on the command line. */
record Targets(List<Target> all) {
    static Targets standard() {
        List<Target> targets = new ArrayList<>();
        targets.add(new DesktopTarget());
        targets.add(new WebTarget());
        targets.add(new AndroidTarget());
        return new Targets(targets);
    }

    /** Adds {@code --target} and each target's own options to a command. */
    CommandLine offerIn(Object command, Function<Target, List<Object>> optionsOf, String purpose) {
        CommandLine line = new CommandLine(command);
        line.getCommandSpec()
                .addOption(OptionSpec.builder("--target")
                        .type(String.class)
                        .paramLabel(names("|"))
                        .description(purpose)
                        .build());
        for (Target target : all) {
            CommandSpec own = CommandSpec.create();
            for (Object options : optionsOf.apply(target)) {
                own.addMixin(options.getClass().getName(), CommandSpec.forAnnotatedObject(options));
            }
            line.getCommandSpec().addMixin(target.name(), own);
        }
        return line;
    }

    /** Returns the target that a command names, if it names one, and refuses the options of the others. */
    @Nullable
    Target chosenIn(CommandSpec command) {
        String name = command.findOption("--target").getValue();
        Target chosen = name == null ? null : called(name, command);
        for (Target other : all) {
            CommandSpec own = command.mixins().get(other.name());
            if (own != null && !other.equals(chosen)) {
                refuse(own.options(), command, "goes with --target " + other.name());
            }
        }
        return chosen;
    }

    String names(String separator) {
        return all.stream().map(Target::name).collect(Collectors.joining(separator));
    }

    /** Fails if a command was given any of these options. */
    static void refuse(List<OptionSpec> options, CommandSpec command, String reason) {
        for (OptionSpec option : options) {
            if (command.commandLine().getParseResult().hasMatchedOption(option.longestName())) {
                throw new ParameterException(command.commandLine(), option.longestName() + " " + reason + ".");
            }
        }
    }

    private Target called(String name, CommandSpec command) {
        return all.stream()
                .filter(target -> target.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new ParameterException(
                        command.commandLine(),
                        "There is no target \"" + name + "\". The targets are: " + names(", ") + "."));
    }
}
