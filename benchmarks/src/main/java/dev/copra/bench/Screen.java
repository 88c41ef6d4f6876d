package dev.copra.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Somewhere to open windows: the user's display, or else an Xvfb of its own. */
final class Screen implements AutoCloseable {
    private final @Nullable Process xvfb;
    private final Map<String, String> environment;

    private Screen(@Nullable Process xvfb, Map<String, String> environment) {
        this.xvfb = xvfb;
        this.environment = environment;
    }

    /** Returns null if there is no display and Xvfb does not start. */
    static @Nullable Screen open() {
        boolean linux = System.getProperty("os.name").equals("Linux");
        if (!linux || !System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            return new Screen(null, Map.of());
        }
        try {
            Process xvfb = new ProcessBuilder(
                            "Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String number = xvfb.inputReader(StandardCharsets.UTF_8).readLine();
            return number == null ? null : new Screen(xvfb, Map.of("DISPLAY", ":" + number));
        } catch (IOException notInstalled) {
            return null;
        }
    }

    Process start(ProcessBuilder program) throws IOException {
        program.environment().putAll(environment);
        return program.start();
    }

    String description() {
        return xvfb == null ? "the user's display" : "Xvfb";
    }

    @Override
    public void close() {
        if (xvfb != null) {
            xvfb.destroy();
        }
    }
}
