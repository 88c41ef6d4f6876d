package dev.copra.dev.internal;

import dev.copra.app.internal.RunningGame;
import dev.copra.desktop.internal.DevelopmentTools;
import dev.copra.dev.internal.watch.WatchedGame;
import dev.copra.inspector.internal.Inspector;
import java.util.function.Supplier;

/** Puts the development tools around a game. */
public final class Toolbox implements DevelopmentTools {
    @Override
    public RunningGame start(Setup setup, Supplier<RunningGame> plain) {
        RunningGame game = setup.watch() ? WatchedGame.start(setup) : plain.get();
        var inspector = new Inspector(game, setup.platform(), setup.gl(), setup.recordings()::beforeEdit);
        inspector.setOpen(setup.inspect());
        return inspector;
    }
}
