package dev.copra.dev.internal.watch;

import dev.copra.app.internal.RunningGame;
import dev.copra.desktop.internal.DevelopmentTools.Setup;
import dev.copra.desktop.internal.LaunchException;
import dev.copra.dev.internal.source.Project;
import dev.copra.dev.internal.source.ProjectWatcher;
import dev.copra.input.Key;
import dev.copra.inspector.internal.Overlay;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Director;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * A game that follows its project's files, as the window's loop sees it. While a new version is being replayed the old
 * one stands still, and events wait here for whichever of the two runs next.
 */
public final class WatchedGame implements RunningGame {
    static final Key AFRESH_KEY = Key.F5;

    /** Long enough that drawing the progress costs little, and short enough that the window answers. */
    private static final long SLICE_NANOS = 150_000_000;

    private final ProjectWatcher watcher;
    private final Reloader reloader;
    private final Overlay overlay;
    private final long sliceNanos;
    private final Circumstances circumstances = new Circumstances();
    private final Queue<PlatformEvent> posted = new ConcurrentLinkedQueue<>();
    private final Queue<PlatformEvent> waiting = new ArrayDeque<>();
    private boolean afreshKeyDown;
    private boolean quitting;
    private boolean closed;

    WatchedGame(Setup setup, Project project, ProjectWatcher watcher, long sliceNanos) {
        this.watcher = watcher;
        this.sliceNanos = sliceNanos;
        reloader = new Reloader(setup, project, watcher, circumstances);
        overlay = new Overlay(setup.platform(), setup.gl(), () -> new Notice(() -> Objects.requireNonNull(notice())));
    }

    /** Starts the game, and watches the project whose {@code main} method the calling thread is in. */
    public static RunningGame start(Setup setup) {
        Project project = Project.ofCaller()
                .orElseThrow(() -> LaunchException.failure("--watch needs the game's source, but its classes are not in"
                        + " a project with a src/main/java. Run it from its project, as with \"copra run --watch\"."));
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw LaunchException.failure("--watch needs a compiler, which the Java in "
                    + System.getProperty("java.home") + " lacks. Run the game with a JDK.");
        }
        try {
            var watcher = new ProjectWatcher(project, javac);
            setup.log().println("Watching " + project.folder() + ". " + AFRESH_KEY + " starts the game afresh.");
            return new WatchedGame(setup, project, watcher, SLICE_NANOS);
        } catch (IOException e) {
            throw LaunchException.failure("The classes in " + project.built() + " cannot be read: " + e.getMessage());
        }
    }

    @Override
    public Director director() {
        return reloader.current().director();
    }

    @Override
    public void post(PlatformEvent event) {
        overlay.follow(event);
        posted.add(event);
    }

    @Override
    public boolean frame(long nowNanos) {
        takeEvents();
        boolean changed = !quitting && reloader.takeChanges();
        changed |= reloader.isRestarting();
        reloader.advanceRestart(sliceNanos, nowNanos);
        boolean drew = false;
        if (isPlaying()) {
            try {
                drew = withEvents().frame(nowNanos);
            } catch (RuntimeException | Error failure) {
                survive(failure);
            }
        }
        if (hasEnded() || circumstances.isInBackground() || !(drew || changed || notice() != null)) {
            return drew;
        }
        if (!drew) {
            redrawGame();
        }
        drawNotice(nowNanos);
        return true;
    }

    @Override
    public void handleEvents() {
        takeEvents();
        if (isPlaying()) {
            try {
                withEvents().handleEvents();
            } catch (RuntimeException | Error failure) {
                survive(failure);
            }
        }
    }

    /** A tool that holds the game still calls this in place of {@link #frame}, and edits must show then too. */
    @Override
    public void redraw() {
        long now = System.nanoTime();
        takeEvents();
        reloader.takeChanges();
        reloader.advanceRestart(sliceNanos, now);
        redrawGame();
        drawNotice(now);
    }

    @Override
    public boolean isIdle() {
        return !reloader.isRestarting() && (reloader.isDown() || game().isIdle());
    }

    @Override
    public boolean hasEnded() {
        return closed || (reloader.isDown() ? quitting : game().hasEnded());
    }

    @Override
    public void moveToCurrentThread() {
        reloader.cancelRestart();
        game().moveToCurrentThread();
        overlay.moveToCurrentThread();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            watcher.close();
            reloader.cancelRestart();
            overlay.close();
            reloader.current().close();
        }
    }

    Notice.@Nullable Content notice() {
        return reloader.notice();
    }

    private RunningGame game() {
        return reloader.current().game();
    }

    private boolean isPlaying() {
        return !reloader.isDown() && !reloader.isRestarting();
    }

    private void takeEvents() {
        for (PlatformEvent event; (event = posted.poll()) != null; ) {
            circumstances.note(event);
            if (event instanceof PlatformEvent.KeyChange change && change.key() == AFRESH_KEY) {
                if (change.down() && !afreshKeyDown && !quitting) {
                    reloader.startAfresh();
                }
                afreshKeyDown = change.down();
            } else if (!reloader.isDown()) {
                waiting.add(event);
            }
            if (event == PlatformEvent.Lifecycle.QUIT) {
                quitting = true;
                reloader.cancelRestart();
            }
        }
    }

    private RunningGame withEvents() {
        for (PlatformEvent event; (event = waiting.poll()) != null; ) {
            game().post(event);
        }
        return game();
    }

    private void redrawGame() {
        if (!reloader.isDown()) {
            try {
                game().redraw();
            } catch (RuntimeException | Error failure) {
                survive(failure);
            }
        }
    }

    private void drawNotice(long nowNanos) {
        if (notice() != null) {
            overlay.draw(nowNanos);
        }
    }

    /** Keeps the window open for a fix, unless the developer has asked to close it. */
    private void survive(Throwable failure) {
        reloader.crashed(failure);
        waiting.clear();
    }
}
