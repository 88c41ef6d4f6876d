package dev.copra.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** All that {@code copra doctor} can find out about a machine, so that tests can make one up. */
public record Computer(Host host, String processor, Map<String, String> environment, Path home, Programs programs) {
    /** Runs the machine's programs. */
    public interface Programs {
        /** Returns what a command prints, or nothing if it is not there or fails. */
        Optional<String> outputOf(List<String> command) throws InterruptedException;
    }

    public static Computer current() {
        return new Computer(
                Host.current(),
                System.getProperty("os.arch"),
                System.getenv(),
                Path.of(System.getProperty("user.home")),
                Computer::run);
    }

    public boolean isLinux() {
        return host.osName().equals("Linux");
    }

    public boolean isX64() {
        return Set.of("amd64", "x86_64").contains(processor);
    }

    public boolean hasVariable(String name) {
        return !environment.getOrDefault(name, "").isEmpty();
    }

    private static Optional<String> run(List<String> command) throws InterruptedException {
        try {
            Process process = Processes.start(new ProcessBuilder(command).redirectErrorStream(true));
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
            return process.waitFor() == 0 ? Optional.of(output) : Optional.empty();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }
}
