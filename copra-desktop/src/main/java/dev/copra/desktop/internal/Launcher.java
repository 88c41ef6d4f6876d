package dev.copra.desktop.internal;

import dev.copra.app.Application;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.platform.internal.AssetSource;
import dev.copra.replay.internal.ReplayException;
import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Takes a game from its command line to its exit status. */
public final class Launcher {
    private final Application application;
    private final Supplier<AssetSource> assets;
    private final PrintStream out;
    private final PrintStream err;

    public Launcher(Application application, PrintStream out, PrintStream err) {
        this(application, Launcher::assetsOnClassPath, out, err);
    }

    public Launcher(Application application, Supplier<AssetSource> assets, PrintStream out, PrintStream err) {
        this.application = application;
        this.assets = assets;
        this.out = out;
        this.err = err;
    }

    /** Returns the exit status, having reported any failure. */
    public int launch(List<String> args) {
        Recordings recordings = null;
        try {
            Options options = Options.parse(args);
            if (options.help()) {
                out.print(application.config().title() + "\n\n" + Options.HELP);
                out.flush();
                return 0;
            }
            recordings = new Recordings(options, application.config(), err);
            var playing = new Playing(application, assets, options, recordings, err);
            Lwjgl.configure();
            if (!options.headless() && FirstThread.isNeeded()) {
                return FirstThread.relaunch();
            }
            playing.play();
            return 0;
        } catch (LaunchException e) {
            err.println(e.getMessage());
            return e.exitStatus();
        } catch (ReplayException e) {
            err.println(e.getMessage());
            return LaunchException.FAILURE;
        } catch (Throwable fromTheGame) {
            fromTheGame.printStackTrace(err);
            if (recordings != null) {
                recordings.keepCrash();
            }
            return LaunchException.FAILURE;
        }
    }

    private static AssetSource assetsOnClassPath() {
        return new ClasspathAssets(Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader()));
    }
}
