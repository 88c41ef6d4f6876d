package dev.copra.web.compiler;

import dev.copra.app.Application;
import dev.copra.app.internal.RunningGame;
import dev.copra.gl.internal.Gl;
import dev.copra.platform.internal.Platform;
import dev.copra.web.internal.GameStarter;
import dev.copra.web.internal.WebGame;

/** Where every game starts in a browser. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] args) {
        WebGame.run(Launcher::newApplication, newStarter(), Launcher::withTools);
    }

    /** {@link LauncherPlugin} writes its body. */
    static native Application newApplication();

    /** {@link LauncherPlugin} writes its body. */
    static native GameStarter newStarter();

    /** {@link LauncherPlugin} replaces its body if the inspector is on the class path. */
    static RunningGame withTools(RunningGame game, Platform platform, Gl gl) {
        return game;
    }
}
