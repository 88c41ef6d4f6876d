package dev.copra.desktop;

import dev.copra.app.Application;
import dev.copra.desktop.internal.DevelopmentTools;
import dev.copra.desktop.internal.Launcher;
import java.util.List;
import java.util.Objects;

/** Runs a game on Linux, Windows or macOS. */
public final class Desktop {
    private Desktop() {}

    /**
     * Plays the game on the calling thread and returns when it has ended. Call it first thing in {@code main}, passing on
     * the arguments: {@code --headless}, {@code --frames N}, {@code --screenshot F.png}, {@code --seed N},
     * {@code --record F}, {@code --replay F}, {@code --stats} and {@code --help}, and with {@code copra-dev} on the class
     * path {@code --watch} and {@code --inspect}.
     *
     * <p>On a failure it does not return, but ends the JVM: with status 2 and a sentence for wrong arguments, with status
     * 1 and a sentence if the machine cannot run the game, and with status 1 and the stack trace if game code throws.
     *
     * <p>macOS opens windows only from a process's first thread. If this JVM was started without
     * {@code -XstartOnFirstThread}, it starts itself again with that option and ends with the new one's status, so any
     * code in {@code main} before this call runs twice.
     */
    public static void run(Application application, String... args) {
        Objects.requireNonNull(application, "application");
        if (Thread.currentThread().getContextClassLoader() instanceof DevelopmentTools.Rerun rerun) {
            rerun.handOver(application);
        }
        int status = new Launcher(application, System.out, System.err).launch(List.of(args));
        if (status != 0) {
            System.exit(status);
        }
    }
}
