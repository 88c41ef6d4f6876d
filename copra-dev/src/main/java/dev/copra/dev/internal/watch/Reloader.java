package dev.copra.dev.internal.watch;

import dev.copra.app.Application;
import dev.copra.assets.AssetException;
import dev.copra.assets.internal.Rebuild;
import dev.copra.desktop.internal.DevelopmentTools.Setup;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.dev.internal.source.Change;
import dev.copra.dev.internal.source.Classes;
import dev.copra.dev.internal.source.Problem;
import dev.copra.dev.internal.source.Project;
import dev.copra.dev.internal.source.ProjectWatcher;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import dev.copra.replay.internal.Recording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Decides what each edit takes, and keeps the running version until the next has proved that it can replace it. */
final class Reloader {
    private static final String AFRESH = "Press " + WatchedGame.AFRESH_KEY + " to start afresh.";

    private final Setup setup;
    private final Project project;
    private final ProjectWatcher watcher;
    private final Circumstances circumstances;
    private final AssetSource allAssets;
    private final Set<String> copiedAssets;
    private final Edits edits;

    private Version current;
    private @Nullable Restart restart;
    private @Nullable Rebuild changedAssets;
    private @Nullable Preview preview;
    private @Nullable Problem compileProblem;
    private @Nullable Problem runProblem;

    /** The file that play is to start from, until some version has got through it. */
    private @Nullable Recording opening;

    /** Whether there is no game to play: it has crashed, or has yet to get through the opening. */
    private boolean down;

    Reloader(Setup setup, Project project, ProjectWatcher watcher, Circumstances circumstances) {
        this.setup = setup;
        this.project = project;
        this.watcher = watcher;
        this.circumstances = circumstances;
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        allAssets = new ClasspathAssets(loader, List.of(project.assets()));
        copiedAssets = watcher.firstAssets();
        edits = new Edits(watcher.built());
        current = newVersion(watcher.built(), loader, setup.application(), null);
        current.takeOver();
        setup.recordings().follow(current.recorder);
        opening = setup.recordings().toReplay();
        if (opening != null) {
            down = true;
            edits.since = System.nanoTime();
            begin(opening);
        }
    }

    Version current() {
        return current;
    }

    boolean isDown() {
        return down;
    }

    boolean isRestarting() {
        return restart != null;
    }

    /** Returns what the developer should be told on screen, if anything. */
    Notice.@Nullable Content notice() {
        if (restart != null) {
            long frames = restart.past == null ? 0 : restart.past.frames();
            long played = restart.framesPlayed();
            String headline = played == 0 ? "Starting the new version" : "Replaying: frame " + played + " of " + frames;
            return new Notice.Content(headline, AFRESH, (float) played / Math.max(1, frames), down);
        }
        Problem problem = compileProblem != null ? compileProblem : runProblem;
        return problem == null ? null : Notice.Content.of(problem, down);
    }

    /** Acts on the news of the project, and returns whether there was any. */
    boolean takeChanges() {
        if (!watcher.hasChanges()) {
            return false;
        }
        for (Change change; (change = watcher.nextChange()) != null; ) {
            if (change instanceof Change.Assets assets) {
                edits.add(assets);
            } else if (change instanceof Change.Code code) {
                compileProblem = null;
                edits.add(code);
            } else if (change instanceof Change.BrokenCode broken) {
                compileProblem = report(broken.problem());
            } else {
                setup.log().println("The pom has changed. Run the game again for that to count.");
            }
        }
        if (edits.takeNews()) {
            reload();
        }
        return true;
    }

    /** Starts the latest code from its beginning, with the saves as they are now. */
    void startAfresh() {
        cancelRestart();
        if (!down) {
            current.recorder.engine().flushSaves();
        }
        edits.since = System.nanoTime();
        begin(null);
    }

    /** Takes a restart on for about so long, unless the running version first has changed assets to show. */
    void advanceRestart(long sliceNanos, long nowNanos) {
        Restart going = restart;
        if (going == null || startPreview()) {
            return;
        }
        try {
            Version ready = going.advance(sliceNanos, nowNanos);
            if (ready != null) {
                adopt(ready, going);
            } else {
                current.claimThread();
                if (preview != null && !down) {
                    preview.advance(sliceNanos / 1e9f);
                }
            }
        } catch (ExecutionException e) {
            long frame = going.framesPlayed();
            cancelRestart();
            String when = frame <= 1 ? "as it starts" : "at frame " + frame + " of the replay";
            String advice = frame <= 1 ? "" : " Mend it, or press " + WatchedGame.AFRESH_KEY + " to start afresh.";
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            fail("The new version fails " + when + "." + advice, cause, going.classes);
        }
    }

    /** Takes note that the running version has thrown, and so has ended. */
    void crashed(Throwable failure) {
        down = true;
        fail(
                "The game has crashed. Mend it to play on, or press " + WatchedGame.AFRESH_KEY + " to start afresh.",
                failure,
                current.classes);
        setup.recordings().keepCrash();
    }

    void cancelRestart() {
        Restart going = restart;
        restart = null;
        changedAssets = null;
        if (going != null) {
            quietly(going::cancel);
            current.claimThread();
        }
        if (preview != null && !down) {
            quietly(preview::undo);
        }
        preview = null;
    }

    private void reload() {
        boolean afresh = restart != null && restart.past == null;
        cancelRestart();
        runProblem = null;
        if (!down && !afresh) {
            try {
                current.run(this::readAssets);
            } catch (RuntimeException broken) {
                if (!edits.mayExcuseBrokenAsset(current)) {
                    fail("An asset is broken.", broken, current.classes);
                    return;
                }
            }
            if (edits.isEmpty()) {
                changedAssets = null;
                return;
            }
        }
        begin(afresh ? null : recordingSoFar());
    }

    private void readAssets() {
        List<String> swapped = edits.swapInto(current);
        if (!swapped.isEmpty()) {
            setup.log().println("Swapped " + Edits.list(swapped) + " in " + secondsSince(edits.since) + ".");
        }
        changedAssets = edits.readFor(current);
    }

    private Recording recordingSoFar() {
        return opening != null
                ? opening
                : new Recording("the play so far", current.recorder.tape().toFile());
    }

    private void begin(@Nullable Recording past) {
        Classes classes = edits.classes;
        restart = new Restart(project, classes, past, (loader, application) -> {
            Version version = newVersion(classes, loader, application, past);
            if (past == null) {
                circumstances.tell(version.game());
            }
            return version;
        });
    }

    private Version newVersion(Classes classes, ClassLoader loader, Application application, @Nullable Recording past) {
        var assets = new SourceAssets(allAssets, project.assets(), copiedAssets);
        return new Version(setup, assets, classes, loader, application, past);
    }

    /** Returns whether there was anything new to show. */
    private boolean startPreview() {
        Rebuild assets = changedAssets;
        changedAssets = null;
        if (assets == null || assets.pairs().isEmpty()) {
            return false;
        }
        Preview shown = new Preview(current);
        preview = shown;
        quietly(() -> shown.show(assets));
        return true;
    }

    private void adopt(Version next, Restart done) {
        Recording past = done.past;
        boolean missedEvents = down || current.recorder.tape().ending() != null;
        next.director().setStatsVisible(current.director().isStatsVisible());
        if (opening != null && next.replayer != null) {
            keep(next.replayer.saves());
        }
        quietly(current::discard);
        current = next;
        next.takeOver();
        setup.recordings().follow(next.recorder);
        if (past != null && missedEvents) {
            // Nobody knows which of the keys and fingers that were down have been lifted since.
            next.game().post(Lifecycle.FOCUS_LOST);
            circumstances.tell(next.game());
        }
        String what = past == null
                ? "Started afresh"
                : "Reloaded " + edits.describe() + " and replayed " + past.frames() + " frames";
        setup.log().println(what + " in " + secondsSince(edits.since) + ".");
        edits.clear();
        restart = null;
        preview = null;
        opening = null;
        runProblem = null;
        down = false;
    }

    /** Play that starts from a file has storage in memory, which must go on from what the file's game saved. */
    private void keep(Map<String, byte[]> saves) {
        try {
            for (Map.Entry<String, byte[]> entry : saves.entrySet()) {
                setup.platform().saves().write(entry.getKey(), entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void fail(String headline, Throwable failure, Classes classes) {
        runProblem = report(new Problem(headline, Crashes.describe(failure, classes)));
        if (!(failure instanceof AssetException)) {
            failure.printStackTrace(setup.log());
        }
    }

    private Problem report(Problem problem) {
        setup.log().println(problem.headline() + "\n" + problem.detail());
        return problem;
    }

    /** For game code that runs on the side, whose failure changes nothing. */
    private void quietly(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error failure) {
            setup.log().println("Warning: the version that is being replaced threw " + failure);
        }
    }

    private static String secondsSince(long nanos) {
        return String.format(Locale.ROOT, "%.2f s", (System.nanoTime() - nanos) / 1e9);
    }
}
