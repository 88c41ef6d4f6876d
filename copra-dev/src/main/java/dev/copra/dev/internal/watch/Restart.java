package dev.copra.dev.internal.watch;

import dev.copra.app.Application;
import dev.copra.dev.internal.source.Classes;
import dev.copra.dev.internal.source.GameLoader;
import dev.copra.dev.internal.source.Project;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.Replayer;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A new version on its way to the present moment, a slice of time at a go, so that the window stays alive. */
final class Restart {
    final Classes classes;

    /** What it is taken through, or null if it starts afresh. */
    final @Nullable Recording past;

    private final GameLoader loader;
    private final Future<Application> application;
    private final BiFunction<GameLoader, Application, Version> starter;
    private @Nullable Version version;

    Restart(
            Project project,
            Classes classes,
            @Nullable Recording past,
            BiFunction<GameLoader, Application, Version> starter) {
        this.classes = classes;
        this.past = past;
        this.starter = starter;
        loader = new GameLoader(project, classes);
        application = loader.start();
    }

    long framesPlayed() {
        return version == null || version.replayer == null ? 0 : version.replayer.frames();
    }

    /**
     * Works for about so long, and at least one step.
     *
     * @param nowNanos the platform's clock, for the first frame of a fresh start
     * @return the version once it is ready to take over
     * @throws ExecutionException with what the new code threw
     */
    @Nullable
    Version advance(long sliceNanos, long nowNanos) throws ExecutionException {
        long start = System.nanoTime();
        try {
            if (version == null) {
                version = starter.apply(loader, application.get(sliceNanos, TimeUnit.NANOSECONDS));
            }
            version.claimThread();
            Replayer replayer = version.replayer;
            if (replayer == null) {
                launch(version, nowNanos);
            } else {
                do {
                    replayer.advance(false);
                } while (!replayer.isOver() && System.nanoTime() - start < sliceNanos);
            }
            if (version.recorder.hasEnded()) {
                throw new IllegalStateException("The game ended itself.");
            }
            return replayer == null || replayer.isOver() ? version : null;
        } catch (TimeoutException stillInMain) {
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ExecutionException(e);
        } catch (RuntimeException | Error failure) {
            throw new ExecutionException(failure);
        }
    }

    /** Gives up, and frees what the new version has taken. */
    void cancel() {
        if (version != null) {
            version.discard();
        } else {
            loader.close();
        }
    }

    private static void launch(Version fresh, long nowNanos) {
        fresh.recorder.engine().setFastForwarding(true);
        fresh.recorder.frame(nowNanos);
        fresh.recorder.engine().setFastForwarding(false);
    }
}
