package dev.copra.desktop.internal;

import dev.copra.app.Application;
import dev.copra.app.internal.RunningGame;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.platform.internal.Platform;
import java.io.PrintStream;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What {@code copra-dev} adds to a game. Having that module on the class path is what makes a development build. */
@SuppressWarnings("exports") // Only Copra's own modules see this package.
public interface DevelopmentTools {
    /** Returns the tools, or null in a release build. */
    static @Nullable DevelopmentTools find() {
        return ServiceLoader.load(DevelopmentTools.class, DevelopmentTools.class.getClassLoader())
                .findFirst()
                .orElse(null);
    }

    /**
     * Starts a game with the tools around it, on the game thread and with the GL context current.
     *
     * @param plain starts the game as a release build would. Watch mode starts each version itself instead.
     */
    RunningGame start(Setup setup, Supplier<RunningGame> plain);

    /** The class loader of a thread on which watch mode calls {@code main} again, to get a new version of the game. */
    interface Rerun {
        /** Takes the game in place of a launcher, and never returns normally. */
        void handOver(Application application);
    }

    /**
     * What the launcher has made ready for a game, and what the command line asks of the tools.
     *
     * @param log takes news for the developer
     */
    record Setup(
            Application application,
            Platform platform,
            Gl gl,
            GlRenderer renderer,
            long seed,
            boolean watch,
            boolean inspect,
            Recordings recordings,
            PrintStream log) {}
}
