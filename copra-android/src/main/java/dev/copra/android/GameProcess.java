package dev.copra.android;

import android.app.Application;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the game while activities come and go. Name it, or a subclass, in the manifest's {@code <application>}, as
 * {@code copra build} does.
 */
public class GameProcess extends Application {
    private @Nullable AndroidGame game;
    private @Nullable CopraActivity host;

    public GameProcess() {}

    /** Returns the game that is running, or else a new one. */
    final AndroidGame handGameTo(CopraActivity activity) {
        if (host != null) {
            host.stepAside();
        }
        host = activity;
        if (game == null || game.hasEnded()) {
            game = new AndroidGame(this);
        }
        return game;
    }

    final void forget(CopraActivity activity) {
        if (host == activity) {
            host = null;
        }
        if (game != null && game.hasEnded()) {
            game = null;
        }
    }
}
