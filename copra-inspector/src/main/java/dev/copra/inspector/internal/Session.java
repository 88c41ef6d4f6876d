package dev.copra.inspector.internal;

import dev.copra.graphics.internal.DrawWatcher;
import dev.copra.graphics.internal.Projection;
import dev.copra.scene.internal.Probe;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the wrapper, the input router and the panel share. */
final class Session {
    final Subject subject;
    final Pace pace;
    final FrameTimes times;
    final DrawLog draws = new DrawLog();
    final Split split = new Split();

    /** Whether the next click on the game chooses a node rather than plays. */
    boolean picking;

    private final UnaryOperator<Projection> placement = split::place;
    private @Nullable Probe attached;
    private boolean open;
    private boolean changed;

    Session(Subject subject, Pace pace, FrameTimes times) {
        this.subject = subject;
        this.pace = pace;
        this.times = times;
    }

    boolean isOpen() {
        return open;
    }

    void setOpen(boolean nowOpen) {
        if (nowOpen == open) {
            return;
        }
        open = nowOpen;
        changed = true;
        if (!open) {
            picking = false;
            pace.setPaused(false);
            pace.setSpeed(1);
            times.clear();
            subject.probe().setPlacement(null);
            subject.probe().renderer().setWatcher(DrawWatcher.NOBODY);
        }
    }

    /** Tells whether the inspector has opened or closed since the last call. */
    boolean takeChange() {
        boolean result = changed;
        changed = false;
        return result;
    }

    /** Readies the game to be drawn beside the panel, and tells whether it is another game than the last time. */
    boolean attach() {
        if (!open) {
            return false;
        }
        Probe probe = subject.probe();
        probe.setPlacement(placement);
        probe.renderer().setWatcher(draws.isWanted() ? draws : DrawWatcher.NOBODY);
        boolean replaced = probe != attached;
        attached = probe;
        return replaced;
    }
}
