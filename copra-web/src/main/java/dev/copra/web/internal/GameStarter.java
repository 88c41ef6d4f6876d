package dev.copra.web.internal;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.app.internal.RunningGame;
import dev.copra.graphics.internal.Renderer;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import java.util.function.Consumer;

/** Starts a page's game plainly. Only a site that asks has the {@link RecordingStarter}, which players need not download. */
public sealed class GameStarter permits RecordingStarter {
    public GameStarter() {}

    /** {@code surface} hears the sizes that a replay's screen had. */
    RunningGame start(
            Page page,
            Application application,
            Platform platform,
            Renderer renderer,
            long seed,
            Consumer<PlatformEvent> surface) {
        if (page.option("record") != null || page.option("replay") != null) {
            page.warn("This site cannot record or replay. Build it with --recordable.");
        }
        return new Engine(application, platform, renderer, seed);
    }

    boolean isReplay() {
        return false;
    }

    int framesPerRefresh() {
        return 1;
    }

    /** Returns what to add to the news that the game has ended, which may be nothing. */
    String describeEnd() {
        return "";
    }

    String describeCrash() {
        return "";
    }
}
