package dev.copra.web.internal;

import dev.copra.app.Application;
import dev.copra.app.internal.RunningGame;
import dev.copra.graphics.internal.Renderer;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.replay.internal.FastReplay;
import dev.copra.replay.internal.PacedReplay;
import dev.copra.replay.internal.Recorder;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.Replayer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** Starts a game that records or replays, if the page's address says {@code ?record} or {@code ?replay}. */
public final class RecordingStarter extends GameStarter {
    private static final String PLATFORM = "the web";
    /** Enough to be quick, and few enough that the page still answers. */
    private static final int FAST_FRAMES_PER_REFRESH = 200;

    private @Nullable Replayer replayer;
    private int framesPerRefresh = 1;

    public RecordingStarter() {}

    @Override
    RunningGame start(
            Page page,
            Application application,
            Platform platform,
            Renderer renderer,
            long seed,
            Consumer<PlatformEvent> surface) {
        Int8Array file = page.getReplay();
        if (file != null) {
            var recording = new Recording("game.replay", file.copyToJavaArray());
            var started = new Replayer(recording, Replayer.Mode.EXACT, application, platform, renderer, PLATFORM);
            replayer = started;
            if ("fast".equals(page.option("replay"))) {
                framesPerRefresh = FAST_FRAMES_PER_REFRESH;
                return new FastReplay(started, Long.MAX_VALUE, surface);
            }
            started.onSurfaceChange(surface);
            return new PacedReplay(started, Long.MAX_VALUE);
        } else if (page.option("record") != null) {
            var recorder = new Recorder(application, platform, renderer, seed, PLATFORM);
            page.offerRecording(
                    () -> Int8Array.copyFromJavaArray(recorder.tape().toFile()));
            return recorder;
        }
        return super.start(page, application, platform, renderer, seed, surface);
    }

    @Override
    boolean isReplay() {
        return replayer != null;
    }

    @Override
    int framesPerRefresh() {
        return framesPerRefresh;
    }

    @Override
    String describeEnd() {
        return replayer == null ? "" : replayer.summary();
    }

    @Override
    String describeCrash() {
        return replayer == null ? "" : "\n" + replayer.describeCrash();
    }
}
