package dev.copra.android;

import android.content.Context;
import android.util.Log;
import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.app.internal.ForwardingGame;
import dev.copra.app.internal.RunningGame;
import dev.copra.graphics.internal.Renderer;
import dev.copra.platform.internal.Platform;
import dev.copra.replay.internal.PacedReplay;
import dev.copra.replay.internal.Recorder;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.Replayer;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Starts a game that records or replays, if {@code copra run} has put an asset in the APK that says so. Nothing from
 * outside the APK can switch this on, so no other app can have a released game record its player.
 */
final class AndroidRecordings {
    private static final String RECORD = "copra-run/record";
    private static final String REPLAY = "copra-run/game.replay";
    private static final String PLATFORM = "Android";
    private static final int FRAMES_BETWEEN_WRITES = 300;

    private final Context context;

    AndroidRecordings(Context context) {
        this.context = context;
    }

    RunningGame start(Application application, Platform platform, Renderer renderer, long seed) {
        if (platform.assets().exists(REPLAY)) {
            var recording = new Recording("the recording", read(platform));
            return new Reported(
                    new Replayer(recording, Replayer.Mode.EXACT, application, platform, renderer, PLATFORM));
        } else if (platform.assets().exists(RECORD)) {
            // The app's folder on the shared storage is the one that adb can read.
            File shared = context.getExternalFilesDir(null);
            Path file = new File(shared != null ? shared : context.getFilesDir(), "last.replay").toPath();
            return new Written(new Recorder(application, platform, renderer, seed, PLATFORM), file);
        }
        return new Engine(application, platform, renderer, seed);
    }

    private static byte[] read(Platform platform) {
        try {
            byte[] content = platform.assets().read(REPLAY);
            return content == null ? new byte[0] : content;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A replay that says in the log how it went. One that differs crashes the app, with the message. */
    private static final class Reported extends ForwardingGame {
        private final Replayer replayer;
        private final PacedReplay game;

        Reported(Replayer replayer) {
            this.replayer = replayer;
            game = new PacedReplay(replayer, Long.MAX_VALUE);
        }

        @Override
        protected RunningGame inner() {
            return game;
        }

        @Override
        public boolean frame(long nowNanos) {
            boolean wasOver = game.hasEnded();
            boolean drew = game.frame(nowNanos);
            if (game.hasEnded() && !wasOver) {
                Log.i("Copra", replayer.summary());
                game.close();
            }
            return drew;
        }
    }

    /** A recording that is written now and then, and whenever the process may be about to go. */
    private static final class Written extends ForwardingGame {
        private final Recorder recorder;
        private final Path file;
        private int frames;

        Written(Recorder recorder, Path file) {
            this.recorder = recorder;
            this.file = file;
        }

        @Override
        protected RunningGame inner() {
            return recorder;
        }

        @Override
        public boolean frame(long nowNanos) {
            try {
                return recorder.frame(nowNanos);
            } finally {
                if (++frames % FRAMES_BETWEEN_WRITES == 0 || recorder.hasEnded()) {
                    write();
                }
            }
        }

        @Override
        public void handleEvents() {
            try {
                recorder.handleEvents();
            } finally {
                write();
            }
        }

        private void write() {
            Path draft = file.resolveSibling("draft.replay");
            try {
                Files.write(draft, recorder.tape().toFile());
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                if (recorder.hasEnded()) {
                    Log.i("Copra", "To replay this run, fetch its recording: adb pull " + file);
                }
            } catch (IOException e) {
                AndroidGame.warn("The recording could not be written to " + file + ": " + e.getMessage());
            }
        }
    }
}
