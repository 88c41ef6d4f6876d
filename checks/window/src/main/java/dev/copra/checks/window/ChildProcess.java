package dev.copra.checks.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** A process that a test talks to line by line. Tests wait for what it says, never for a length of time. */
public final class ChildProcess implements AutoCloseable {
    /** Only a hang takes this long. */
    static final int PATIENCE_SECONDS = 60;

    private final Process process;
    private final List<String> output = new CopyOnWriteArrayList<>();
    private final List<String> errors = new CopyOnWriteArrayList<>();

    /** Lines of standard output that no {@link #await} has passed yet, then an empty one for the end. */
    private final BlockingQueue<Optional<String>> unread = new LinkedBlockingQueue<>();

    private final Thread outputReader;
    private final Thread errorReader;

    public ChildProcess(ProcessBuilder command) throws IOException {
        process = command.start();
        outputReader = new Thread(() -> {
            read(process.inputReader(UTF_8), line -> {
                output.add(line);
                unread.add(Optional.of(line));
            });
            unread.add(Optional.empty());
        });
        errorReader = new Thread(() -> read(process.errorReader(UTF_8), errors::add));
        outputReader.start();
        errorReader.start();
    }

    /**
     * The command that runs {@code main} on this JVM's class path, cut off from the user's desktop, speakers and saves:
     * {@code home} is its working, home and data folder.
     */
    public static ProcessBuilder java(Path home, Class<?> main, String... args) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(args));
        var builder = new ProcessBuilder(command).directory(home.toFile());
        Map<String, String> environment = builder.environment();
        environment
                .keySet()
                .removeIf(
                        name -> name.matches("DISPLAY|WAYLAND_.*|XDG_RUNTIME_DIR|XMODIFIERS|SDL_.*|.*JAVA.*_OPTIONS"));
        for (String folder : List.of("HOME", "XDG_DATA_HOME", "APPDATA")) {
            environment.put(folder, home.toString());
        }
        environment.put("MESA_SHADER_CACHE_DISABLE", "true");
        environment.put("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        environment.put("ALSOFT_DRIVERS", "null");
        environment.put("LC_ALL", "C.UTF-8");
        return builder;
    }

    /** Reads on to the next line of standard output that starts with {@code prefix}, and returns the rest of it. */
    public String await(String prefix) throws InterruptedException {
        long deadline = System.nanoTime() + SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            Optional<String> line = unread.poll(deadline - System.nanoTime(), NANOSECONDS);
            if (line == null || line.isEmpty()) {
                errorReader.join(1000);
                throw failure("The process never said \"" + prefix + "\".");
            }
            if (line.get().startsWith(prefix)) {
                return line.get().substring(prefix.length());
            }
        }
    }

    /** Waits for the end, after which {@link #output} and {@link #errors} are complete, and returns the exit status. */
    public int awaitExit() throws InterruptedException {
        if (!process.waitFor(PATIENCE_SECONDS, SECONDS)) {
            throw failure("The process did not end.");
        }
        outputReader.join();
        errorReader.join();
        return process.exitValue();
    }

    public List<String> output() {
        return List.copyOf(output);
    }

    public List<String> errors() {
        return List.copyOf(errors);
    }

    /** Asks it to end, as Ctrl+C does. */
    public void terminate() {
        process.toHandle().destroy(); // Process.destroy would close the pipes, and lose its last words.
    }

    /** Ends it if it is still running, by force if it will not go. */
    @Override
    public void close() {
        terminate();
        process.onExit().completeOnTimeout(process, 10, SECONDS).join();
        process.toHandle().destroyForcibly();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    AssertionError failure(String what) {
        return new AssertionError(
                what + "\nIts output:\n" + String.join("\n", output) + "\nIts errors:\n" + String.join("\n", errors));
    }

    private static void read(BufferedReader reader, Consumer<String> sink) {
        try (reader) {
            reader.lines().forEach(sink);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
