package dev.copra.dev;

import dev.copra.app.internal.RunningGame;
import dev.copra.desktop.internal.DevelopmentTools;
import dev.copra.inspector.Inspector;
import java.util.function.Supplier;

/** Puts the development tools around a game. */
public final class Toolbox implements DevelopmentTools {
    @Override
    public RunningGame start(Setup setup, Supplier<RunningGame> plain) {
        var inspector = new Inspector(plain.get(), setup.platform(), setup.gl(), setup.recordings()::beforeEdit);
        inspector.setOpen(setup.inspect());
        return inspector;
    }
}
