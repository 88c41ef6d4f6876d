package dev.copra.web.compiler;

import dev.copra.app.Application;
import dev.copra.web.internal.WebGame;

/** Where every game starts in a browser. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] args) {
        WebGame.run(Launcher::newApplication);
    }

    /** {@link LauncherPlugin} writes its body. */
    static native Application newApplication();
}
