package dev.copra.inspector.internal;

import dev.copra.app.internal.RunningGame;
import dev.copra.gl.internal.Gl;
import dev.copra.input.Key;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Director;
import dev.copra.time.internal.Inbox;
import dev.copra.time.internal.PhaseWatch;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Wraps a game with the inspector. The game cannot tell: it is paused, stepped and slowed by the frames and times that
 * it is given, never hears the input that works the panel, and is moved aside only as it is drawn. So whatever records
 * it, inside this wrapper, sees an ordinary run. Only an edit changes its course.
 *
 * <p>The wrapped game may change its Director between frames, as a reload does.
 */
@SuppressWarnings("exports") // Only Copra's own modules see this package.
public final class Inspector implements RunningGame {
    private final RunningGame game;
    private final Inbox<PlatformEvent> inbox = new Inbox<>();
    private final Consumer<PlatformEvent> eventHandler = this::handle;
    private final Session session;
    private final Overlay overlay;
    private final InputRouter input;
    private long latestNanos;
    private boolean inBackground;

    /** Whether the game has been posted something that cannot wait for a pause to end. */
    private boolean urgent;

    /**
     * Wraps a game, with the inspector closed.
     *
     * @param beforeEdit runs before each change to the game, from which on no recording of it can hold
     */
    public Inspector(RunningGame game, Platform platform, Gl gl, Runnable beforeEdit) {
        this(game, platform, gl, beforeEdit, System::nanoTime);
    }

    Inspector(RunningGame game, Platform platform, Gl gl, Runnable beforeEdit, LongSupplier stopwatch) {
        this.game = game;
        session = new Session(new Subject(game, beforeEdit), new Pace(platform.audio()), new FrameTimes(stopwatch));
        Platform shared = platform.withText(new SharedText(platform.text(), session.subject));
        overlay = new Overlay(shared, gl, () -> new InspectorScene(session));
        input = new InputRouter(game, overlay, session);
    }

    /**
     * Wraps a game in a browser or on a phone, with the inspector open. Its key is F9, since
     * browsers keep F12. The launchers of those platforms look for this method by name, so as not to depend on it.
     */
    public static RunningGame openOver(RunningGame game, Platform platform, Gl gl) {
        var inspector = new Inspector(game, platform, gl, game::beforeEdit);
        inspector.input.setKey(Key.F9);
        inspector.setOpen(true);
        return inspector;
    }

    /** Closing it sets the game going at its own speed again. */
    public void setOpen(boolean open) {
        session.setOpen(open);
    }

    @Override
    public Director director() {
        return game.director();
    }

    @Override
    public void post(PlatformEvent event) {
        inbox.post(event);
    }

    @Override
    public boolean frame(long nowNanos) {
        latestNanos = nowNanos;
        inbox.drain(eventHandler);
        boolean changed = session.takeChange();
        if (changed) {
            input.release();
        }
        session.attach();
        boolean drew = false;
        if (session.pace.advanceTo(nowNanos)) {
            drew = runFrame();
        } else if (urgent) {
            handleGameEvents();
        }
        urgent = false;
        if (!(session.isOpen() || changed) || inBackground || (game.hasEnded() && !drew)) {
            return drew;
        }
        // A game that a reload has just brought in was drawn in its own place, under the panel.
        if (session.attach() || !drew) {
            game.redraw();
        }
        drawOverlay();
        return true;
    }

    @Override
    public void handleEvents() {
        inbox.drain(eventHandler);
        if (urgent || !session.pace.isPaused()) {
            handleGameEvents();
        }
    }

    @Override
    public void redraw() {
        session.attach();
        game.redraw();
        if (!game.hasEnded()) {
            drawOverlay();
        }
    }

    @Override
    public boolean isIdle() {
        return game.isIdle() && (inBackground || !session.isOpen());
    }

    @Override
    public boolean hasEnded() {
        return game.hasEnded();
    }

    @Override
    public void moveToCurrentThread() {
        game.moveToCurrentThread();
        overlay.moveToCurrentThread();
    }

    @Override
    public void close() {
        try {
            game.close();
        } finally {
            overlay.close();
        }
    }

    /** Returns the Director of the panel, once that has been drawn. */
    @Nullable
    Director panelDirector() {
        return overlay.director();
    }

    private void handle(PlatformEvent event) {
        overlay.follow(event);
        if (event instanceof PlatformEvent.Resize size) {
            session.split.resize(size);
            urgent = true;
        } else if (event instanceof PlatformEvent.SafeInsets insets) {
            session.split.setInsets(insets);
        } else if (event instanceof PlatformEvent.Lifecycle change) {
            if (change == PlatformEvent.Lifecycle.BACKGROUND || change == PlatformEvent.Lifecycle.FOREGROUND) {
                inBackground = change == PlatformEvent.Lifecycle.BACKGROUND;
            }
            urgent = true;
        }
        input.route(event);
    }

    private void handleGameEvents() {
        urgent = false;
        game.handleEvents();
        session.pace.keepSilent();
    }

    private boolean runFrame() {
        if (!session.isOpen()) {
            return game.frame(session.pace.gameNanos());
        }
        PhaseWatch watch = session.subject.probe().phases();
        session.times.begin(watch);
        boolean drew = game.frame(session.pace.gameNanos());
        session.times.end(watch, drew);
        session.pace.keepSilent();
        return drew;
    }

    private void drawOverlay() {
        if (session.isOpen()) {
            session.draws.endFrame();
            overlay.draw(latestNanos);
        }
    }
}
