package dev.copra.desktop.internal;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.app.internal.Engine;
import dev.copra.app.internal.RunningGame;
import dev.copra.graphics.internal.Renderer;
import dev.copra.platform.internal.Platform;
import dev.copra.replay.internal.Ending;
import dev.copra.replay.internal.Recorder;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.Replayer;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Does what the command line asks about recording and replaying, and leaves a replay when a development build crashes. */
@SuppressWarnings("exports") // Only Copra's own modules see this package.
public final class Recordings {
    private static final String WHAT = "recording";
    private static final int FRAMES_BETWEEN_WRITES = 60;

    private final String gameId;
    private final PrintStream log;
    private final @Nullable Recording toReplay;
    private final @Nullable RecordingFile file;
    private @Nullable Recorder recorder;
    private @Nullable Replayer replayer;
    private int framesSinceWrite;
    private boolean warned;

    /** Checks both files, before a window opens. */
    Recordings(Options options, GameConfig config, PrintStream log) {
        gameId = config.id();
        this.log = log;
        file = options.record() == null ? null : new RecordingFile(OutputFile.at(options.record(), WHAT));
        toReplay = options.replay() == null ? null : RecordingFile.read(options.replay());
        if (toReplay != null) {
            toReplay.checkGame(config);
        }
    }

    /** Returns the recording that {@code --replay} named. */
    public @Nullable Recording toReplay() {
        return toReplay;
    }

    /** Makes this the run that {@code --record} writes, and that a crash leaves behind. */
    public void follow(Recorder run) {
        recorder = run;
    }

    /** Says that a tool is about to change the game in a way that no recording holds. */
    public void beforeEdit() {
        if (replayer != null) {
            replayer.stopChecking();
        }
        if (recorder != null && recorder.tape().ending() == null) {
            recorder.beforeEdit();
            if (file != null) {
                log.println("The recording stops here, since a replay could not repeat an edit.");
            }
        }
    }

    /** Writes the recording of a run that has crashed, and says how to replay it. A failure to write is only reported. */
    public void keepCrash() {
        Ending ending = recorder == null ? null : recorder.tape().ending();
        if (replayer != null) {
            log.println(replayer.describeCrash());
        } else if (recorder != null && ending != null && ending.kind() == Ending.Kind.STOPPED) {
            log.println("No replay reproduces this crash: the recording stopped because " + ending.detail() + ".");
        } else if (recorder != null && ending != null && ending.kind() == Ending.Kind.CRASHED) {
            try {
                RecordingFile kept = file != null ? file : new RecordingFile(crashFile());
                kept.update(recorder.tape());
                log.println("To see this crash again, run the game with --replay \"" + kept.path() + "\"");
            } catch (IOException | LaunchException e) {
                log.println("The replay of this crash could not be saved: " + e.getMessage());
            }
        }
    }

    /** Starts a game that is recorded, if that was asked for or would serve after a crash. */
    RunningGame start(Application application, Platform platform, Renderer renderer, long seed, boolean inDevelopment) {
        if (file == null && !inDevelopment) {
            return new Engine(application, platform, renderer, seed);
        }
        var run = new Recorder(application, platform, renderer, seed, RecordingFile.PLATFORM);
        follow(run);
        return run;
    }

    Replayer startReplay(Recording recording, Application application, Platform platform, Renderer renderer) {
        replayer =
                new Replayer(recording, Replayer.Mode.EXACT, application, platform, renderer, RecordingFile.PLATFORM);
        return replayer;
    }

    /** Brings the file up to date now and then. A full disk does not end the game, and may have room at the end. */
    void afterFrame() {
        if (file != null && recorder != null && ++framesSinceWrite >= FRAMES_BETWEEN_WRITES) {
            framesSinceWrite = 0;
            try {
                file.update(recorder.tape());
            } catch (IOException e) {
                if (!warned) {
                    log.println("Warning: the recording cannot be written to " + file.path() + ": " + e.getMessage());
                }
                warned = true;
            }
        }
    }

    /** Writes and reports, after a game that did not crash has closed. */
    void finish() {
        if (replayer != null) {
            log.println(replayer.summary());
        } else if (file != null && recorder != null) {
            try {
                file.update(recorder.tape());
            } catch (IOException e) {
                throw OutputFile.cannotSave(file.path(), WHAT, "writing it failed (" + e.getMessage() + ")");
            }
            Ending ending = recorder.tape().ending();
            boolean early = ending != null && ending.kind() == Ending.Kind.STOPPED;
            log.println("Recorded " + recorder.tape().frames() + " frames in " + file.path()
                    + (ending != null && early ? ". It stops early because " + ending.detail() + "." : ""));
        }
    }

    /** A project's build folder keeps these out of its source. */
    private Path crashFile() {
        Path target = Path.of("target");
        return OutputFile.unusedIn(
                Files.isDirectory(target) ? target : Path.of(""), gameId + "-crash", ".replay", WHAT);
    }
}
