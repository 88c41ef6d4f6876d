package dev.copra.dev.internal.watch;

import dev.copra.app.Application;
import dev.copra.app.internal.RunningGame;
import dev.copra.assets.internal.AssetLoader;
import dev.copra.desktop.internal.DevelopmentTools.Setup;
import dev.copra.desktop.internal.RecordingFile;
import dev.copra.dev.internal.source.Classes;
import dev.copra.dev.internal.source.GameLoader;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.platform.internal.Platform;
import dev.copra.replay.internal.Recorder;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.Replayer;
import dev.copra.scene.Director;
import org.jspecify.annotations.Nullable;

/** One start of the game: its engine, and all that must be given back when another takes its place. */
final class Version {
    final Classes classes;
    final SourceAssets assets;
    final SharedRenderer renderer;
    final Recorder recorder;

    /** What brings it back to an earlier moment of play, or null if it starts from the beginning. */
    final @Nullable Replayer replayer;

    private final Lease lease;
    private final ClassLoader loader;
    private RunningGame game;

    /** Prepares a game that is neither seen nor heard until it {@linkplain #takeOver takes over}. */
    Version(
            Setup setup,
            SourceAssets assets,
            Classes classes,
            ClassLoader loader,
            Application application,
            @Nullable Recording past) {
        this.classes = classes;
        this.assets = assets;
        this.loader = loader;
        renderer = new SharedRenderer(setup.renderer());
        lease = new Lease(setup.platform().withAssets(assets));
        if (loader instanceof GameLoader) {
            lease.followAnother();
        }
        Platform platform = lease.platform();
        if (past == null) {
            replayer = null;
            recorder = new Recorder(application, platform, renderer, setup.seed(), RecordingFile.PLATFORM);
        } else {
            replayer = new Replayer(
                    past, Replayer.Mode.INPUT_ONLY, application, platform, renderer, RecordingFile.PLATFORM);
            recorder = replayer.game();
        }
        game = recorder;
    }

    RunningGame game() {
        return game;
    }

    Director director() {
        return recorder.director();
    }

    AssetLoader loadedAssets() {
        return (AssetLoader) director().assets();
    }

    /** Lets libraries that look classes up by the thread find this version's. */
    void claimThread() {
        Thread.currentThread().setContextClassLoader(loader);
    }

    /** Runs code between frames, with this version's Director as the current one. */
    void run(Runnable code) {
        Runnable unbind = recorder.engine().bind();
        try {
            code.run();
        } finally {
            unbind.run();
        }
    }

    /** Gives it the screen and the devices, which the version before must have given up. */
    void takeOver() {
        claimThread();
        renderer.goOnScreen();
        lease.begin();
        if (replayer != null) {
            game = replayer.goLive();
        }
    }

    /** Ends it without a write to the saves, and frees its textures, shaders, fonts and sounds whatever it throws. */
    void discard() {
        lease.sealSaves();
        try {
            game.close();
        } finally {
            renderer.releaseAll((ManagedTexture) director().textures().white());
            endMain();
            run(loadedAssets()::releaseAll);
        }
    }

    /** Ends it as any game ends. */
    void close() {
        try {
            game.close();
        } finally {
            endMain();
        }
    }

    private void endMain() {
        if (loader instanceof GameLoader own) {
            own.close();
        }
    }
}
