package dev.copra.checks.window;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** An X server of the test's own, with no window manager at first, and a mouse and keyboard to use it with. */
public final class VirtualScreen implements AutoCloseable {
    private final ChildProcess server;
    private final String display;

    private VirtualScreen(ChildProcess server, String display) {
        this.server = server;
        this.display = display;
    }

    /** Starts Xvfb on a free display number, or skips the calling test if Xvfb or xdotool is not installed. */
    public static VirtualScreen start(int width, int height) throws IOException, InterruptedException {
        assumeInstalled("Xvfb");
        assumeInstalled("xdotool");
        var server = new ChildProcess(new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                width + "x" + height + "x24",
                "-nolisten",
                "tcp",
                "-noreset"));
        try {
            return new VirtualScreen(server, ":" + server.await(""));
        } catch (AssertionError | InterruptedException e) {
            server.close();
            throw e;
        }
    }

    /** Starts a program on this screen. */
    public ChildProcess launch(ProcessBuilder command) throws IOException {
        command.environment().put("DISPLAY", display);
        return new ChildProcess(command);
    }

    /** Starts Openbox and waits until it is in charge, or skips the calling test if it is not installed. */
    public ChildProcess startWindowManager(Path home) throws IOException, InterruptedException {
        assumeInstalled("openbox");
        var command = new ProcessBuilder("openbox", "--sm-disable", "--startup", "echo ready");
        command.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        command.environment().put("HOME", home.toString());
        ChildProcess manager = launch(command);
        try {
            manager.await("ready");
            return manager;
        } catch (AssertionError | InterruptedException e) {
            manager.close();
            throw e;
        }
    }

    /** Waits for the one program on this screen to show its window, gives that the keyboard, and returns its id. */
    public String focusWindowOf(ChildProcess program) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(ChildProcess.PATIENCE_SECONDS);
        while (program.isAlive() && System.nanoTime() - deadline < 0) {
            try (ChildProcess search = launch(xdotoolCommand("search", "--onlyvisible", "--class", "."))) {
                if (search.awaitExit() == 0) {
                    String window = search.output().get(0);
                    xdotool("windowfocus", "--sync", window);
                    return window;
                }
            }
            Thread.sleep(50);
        }
        throw program.failure("The program never showed a window.");
    }

    /** Clicks the left button at a point in pixels from the window's top-left corner. */
    public void click(String window, int x, int y) throws IOException, InterruptedException {
        xdotool("mousemove", "--window", window, Integer.toString(x), Integer.toString(y), "click", "1");
    }

    /** Presses and releases a key, named as X names it: {@code space}, {@code Escape}, {@code a}. */
    public void press(String key) throws IOException, InterruptedException {
        xdotool("key", key);
    }

    /** Runs xdotool on this screen and returns its output. */
    public List<String> xdotool(String... args) throws IOException, InterruptedException {
        try (ChildProcess tool = launch(xdotoolCommand(args))) {
            if (tool.awaitExit() != 0) {
                throw tool.failure("xdotool " + String.join(" ", args) + " failed.");
            }
            return tool.output();
        }
    }

    @Override
    public void close() {
        server.close();
    }

    private static ProcessBuilder xdotoolCommand(String... args) {
        var command = new ArrayList<>(List.of("xdotool"));
        command.addAll(List.of(args));
        var builder = new ProcessBuilder(command);
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder;
    }

    private static void assumeInstalled(String program) {
        boolean found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .anyMatch(folder -> new File(folder, program).canExecute());
        assumeTrue(found, program + " is not installed");
    }
}
