package dev.copra.cli.desktop;

import dev.copra.cli.CommandException;
import dev.copra.cli.Computer;
import dev.copra.cli.Host;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The JDK whose tools make an app image, and whose own runtime goes into it. */
record Jdk(Computer computer) {
    /** From this version on, a JDK may be built to link from its own runtime, and then has no jmods. */
    private static final int FIRST_WITHOUT_JMODS = 24;

    Host host() {
        return computer.host();
    }

    /** Returns, in sentences, why this JDK cannot make an app image and what to do, or null if it can. */
    @Nullable
    String lack() throws InterruptedException {
        Path home = host().javaHome();
        String remedy = " Set JAVA_HOME to a complete JDK, or install the rest of this one.";
        for (String tool : List.of("jdeps", "jlink", "jpackage")) {
            if (!Files.exists(program(tool))) {
                return "The JDK at " + home + " has no " + tool + "." + remedy;
            }
        }
        return Files.exists(home.resolve("jmods/java.base.jmod")) || linksFromItsRuntime()
                ? null
                : "The JDK at " + home + " has no jmods folder, which some systems package apart." + remedy;
    }

    /**
     * Runs one of the JDK's tools in this process, and returns what it printed.
     *
     * @throws CommandException with that output, if the tool fails
     */
    String run(String tool, List<?> arguments) {
        ToolProvider provider = ToolProvider.findFirst(tool)
                .orElseThrow(() -> new CommandException("This Java has no " + tool + ". Set JAVA_HOME to a JDK."));
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        String[] words = arguments.stream().map(String::valueOf).toArray(String[]::new);
        if (provider.run(writer, writer, words) != 0) {
            throw new CommandException(
                    output.toString().strip() + "\n" + tool + " could not make the app image. Its messages are above.");
        }
        return output.toString();
    }

    private boolean linksFromItsRuntime() throws InterruptedException {
        return host().javaVersion() >= FIRST_WITHOUT_JMODS
                && computer.programs()
                        .outputOf(List.of(program("jlink").toString(), "-J-Duser.language=en", "--help"))
                        .filter(help -> help.contains("Linking from run-time image enabled"))
                        .isPresent();
    }

    private Path program(String name) {
        return host().javaHome().resolve("bin").resolve(host().isWindows() ? name + ".exe" : name);
    }
}
