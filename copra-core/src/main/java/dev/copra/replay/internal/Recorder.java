package dev.copra.replay.internal;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.app.internal.Feed;
import dev.copra.app.internal.ForwardingGame;
import dev.copra.app.internal.RunningGame;
import dev.copra.graphics.internal.Renderer;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.time.internal.Inbox;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a game, and writes all that reaches it from outside onto a {@link Tape}. It changes nothing that the game sees. */
public final class Recorder extends ForwardingGame {
    /** A small tree is hashed in every frame. A large one is hashed less often, so that the cost stays near this. */
    private static final int NODES_HASHED_PER_FRAME = 1000;

    private static final int MOST_FRAMES_BETWEEN_HASHES = 120;

    private final Engine engine;
    private final Tape tape;
    private final RecordedSaves saves;
    private final RecordedAssets assets;
    private final PasswordFilter passwords;
    private final StateHash state = new StateHash();
    /** The thread that is in a step. What a test or a worker asks of the platform outside one is not the game's doing. */
    private volatile @Nullable Thread stepping;

    private int framesUntilHash;

    /** Prepares a game as {@link Engine} does. {@code platformName} is for messages, as in "the desktop". */
    public Recorder(Application application, Platform platform, Renderer renderer, long seed, String platformName) {
        this(application, platform, renderer, seed, platformName, Feed.live());
    }

    Recorder(Application application, Platform platform, Renderer renderer, long seed, String platformName, Feed feed) {
        var initialSaves = RecordedSaves.contentOf(platform.saves());
        tape = new Tape(new Header(Release.NUMBER, application.config().id(), platformName, seed, initialSaves));
        saves = new RecordedSaves(platform.saves(), this::note);
        assets = new RecordedAssets(platform.assets(), this::note);
        engine = new Engine(application, platform.withSaves(saves).withAssets(assets), renderer, seed, new Noted(feed));
        passwords = new PasswordFilter(tape, engine.director());
    }

    /** Returns the game itself. Frames and events given to it directly are not recorded. */
    public Engine engine() {
        return engine;
    }

    public Tape tape() {
        return tape;
    }

    boolean hasSeenPassword() {
        return passwords.hasBeenOn();
    }

    /** Ends the recording, and lets the game run on. The reason completes "The recording stops here because ...". */
    public void stop(String reason) {
        tape.end(Ending.Kind.STOPPED, reason);
    }

    @Override
    protected RunningGame inner() {
        return engine;
    }

    @Override
    public boolean frame(long nowNanos) {
        if (engine.hasEnded()) {
            return false;
        }
        boolean drew;
        beginStep();
        try {
            drew = engine.frame(nowNanos);
        } catch (Throwable crash) {
            endStep();
            tape.endFrameStep(nowNanos, false, false, 0);
            noteCrash(crash);
            throw crash;
        }
        endStep();
        // A hash for each letter typed would let the letters be guessed one by one, should the game show them.
        boolean hashed = drew && tape.ending() == null && --framesUntilHash < 0 && !passwords.isOn();
        tape.endFrameStep(nowNanos, drew, hashed, hashed ? hash() : 0);
        noteEnd();
        return drew;
    }

    @Override
    public void handleEvents() {
        runBetweenFrames(engine::handleEvents, tape::endEventsStep);
    }

    @Override
    public void redraw() {
        runBetweenFrames(engine::redraw, tape::endRedrawStep);
    }

    @Override
    public void beforeEdit() {
        stop("the game was edited in the inspector");
    }

    @Override
    public void close() {
        try {
            engine.close();
        } catch (Throwable crash) {
            noteCrash(crash);
            throw crash;
        }
        noteEnd();
    }

    private void runBetweenFrames(Runnable step, Runnable writeStep) {
        beginStep();
        try {
            step.run();
        } catch (Throwable crash) {
            endStep();
            writeStep.run();
            noteCrash(crash);
            throw crash;
        }
        endStep();
        writeStep.run();
        noteEnd();
    }

    private void beginStep() {
        stepping = Thread.currentThread();
        saves.beginStep();
    }

    private void endStep() {
        stepping = null;
        assets.writeNews(tape);
    }

    private int hash() {
        int hash = state.of(engine);
        int frames = engine.isFastForwarding() ? MOST_FRAMES_BETWEEN_HASHES : state.nodes() / NODES_HASHED_PER_FRAME;
        framesUntilHash = Math.min(frames, MOST_FRAMES_BETWEEN_HASHES);
        return hash;
    }

    private void note(Answer answer) {
        if (isInStep()) {
            tape.add(answer);
        }
    }

    private boolean isInStep() {
        return Thread.currentThread().equals(stepping);
    }

    /** An exception's message may quote a password. */
    private void noteCrash(Throwable crash) {
        tape.end(Ending.Kind.CRASHED, passwords.hasBeenOn() ? crash.getClass().getName() : crash.toString());
    }

    private void noteEnd() {
        if (engine.hasEnded()) {
            tape.end(Ending.Kind.CLOSED, "");
        }
    }

    private final class Noted implements Feed, Consumer<PlatformEvent> {
        private final Feed source;
        private Consumer<PlatformEvent> handler = event -> {};

        Noted(Feed source) {
            this.source = source;
        }

        @Override
        public void deliver(Inbox<PlatformEvent> inbox, Consumer<PlatformEvent> enginesHandler) {
            handler = enginesHandler;
            source.deliver(inbox, this);
        }

        @Override
        public void accept(PlatformEvent event) {
            passwords.handle(event, handler);
        }

        @Override
        public long take(Kind kind, long measured) {
            long value = source.take(kind, measured);
            if (isInStep()) {
                tape.addReading(kind, value);
            }
            return value;
        }
    }
}
