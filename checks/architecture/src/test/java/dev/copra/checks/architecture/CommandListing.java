package dev.copra.checks.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.app.Application;
import dev.copra.cli.Commands;
import dev.copra.desktop.internal.Launcher;
import dev.copra.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Lists the {@code copra} commands, and the flags that a built game takes. */
final class CommandListing {
    /** A flag in a help text, with the label of its value if it takes one. */
    private static final Pattern FLAG = Pattern.compile("^ +(--\\S+( \\S+)?)  ", Pattern.MULTILINE);

    private CommandListing() {}

    static Listing current() {
        Map<String, List<String>> sections = new TreeMap<>();
        add(Commands.all(), sections);
        sections.put("java -jar GAME.jar", gameFlags());
        return new Listing(sections);
    }

    private static void add(CommandSpec command, Map<String, List<String>> sections) {
        if (command.usageMessage().hidden()) {
            return;
        }
        Stream<String> positional = command.positionalParameters().stream()
                .map(word -> necessity(word) + word.paramLabel() + (word.isMultiValue() ? "..." : ""));
        Stream<String> flags = command.options().stream()
                .filter(option -> !option.hidden() && !option.inherited())
                .flatMap(CommandListing::spellings)
                .sorted();
        sections.put(command.qualifiedName(), Stream.concat(positional, flags).toList());
        command.subcommands().values().forEach(subcommand -> add(subcommand.getCommandSpec(), sections));
    }

    /** Gives each name and each choice of value a line, so that one more is an addition. */
    private static Stream<String> spellings(OptionSpec option) {
        List<String> values = option.arity().max() == 0
                ? List.of("")
                : Arrays.stream(option.paramLabel().split("\\|"))
                        .map(label -> " " + label)
                        .toList();
        return Arrays.stream(option.names())
                .flatMap(name -> values.stream().map(value -> necessity(option) + name + value));
    }

    private static String necessity(ArgSpec argument) {
        return argument.required() ? "required " : "";
    }

    private static List<String> gameFlags() {
        var help = new ByteArrayOutputStream();
        var out = new PrintStream(help, true, UTF_8);
        new Launcher(Application.of("Game", 1, 1, Scene::new), out, out).launch(List.of("--help"));
        return FLAG.matcher(help.toString(UTF_8))
                .results()
                .map(flag -> flag.group(1))
                .sorted()
                .toList();
    }
}
