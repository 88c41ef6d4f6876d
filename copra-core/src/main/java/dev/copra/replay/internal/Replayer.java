package dev.copra.replay.internal;

import dev.copra.app.Application;
import dev.copra.app.internal.RunningGame;
import dev.copra.graphics.internal.Renderer;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Takes a new start of a game through a recording, a frame at a time and at whatever pace its caller likes. The new run
 * is recorded too, so that it can go on live and be replayed in its turn.
 */
public final class Replayer implements AutoCloseable {
    private static final int MOST_ASSETS_NAMED = 5;

    /** How closely the game must follow. */
    public enum Mode {
        /** The same code and assets are expected, and the first frame that differs is an error. */
        EXACT,
        /** The game may have been changed, and only gets the same input. The replay stops before a request to quit. */
        INPUT_ONLY
    }

    private final Recording recording;
    private final String platformName;
    private final Steps step;
    private final ReplayPlatform outside;
    private final Recorder game;
    private final StateHash state = new StateHash();
    private Consumer<PlatformEvent> surface = event -> {};
    private boolean checking;
    private boolean quitting;
    private boolean hasStep;
    private long frames;
    private long lastMatch;
    private long nanos;

    /**
     * Prepares the game. {@code platformName} is as for {@link Recorder}.
     *
     * @throws ReplayException if the recording is of another game, in the exact mode
     */
    public Replayer(
            Recording recording,
            Mode mode,
            Application application,
            Platform platform,
            Renderer renderer,
            String platformName) {
        if (mode == Mode.EXACT) {
            recording.checkGame(application.config());
        }
        this.recording = recording;
        checking = mode == Mode.EXACT;
        quitting = mode == Mode.EXACT;
        this.platformName = platformName;
        step = recording.steps();
        outside = new ReplayPlatform(platform, recording.header, step, mode == Mode.EXACT);
        game = new Recorder(application, outside.platform(), renderer, recording.header.seed(), platformName, outside);
        hasStep = step.next();
    }

    public Recording recording() {
        return recording;
    }

    /** Returns the new run. Until {@link #goLive}, only look at it or redraw it. */
    public Recorder game() {
        return game;
    }

    /** Tells a listener of each recorded resize and lost context before the game hears it, so that the surface can follow. */
    public void onSurfaceChange(Consumer<PlatformEvent> listener) {
        surface = listener;
    }

    /** Ends the replay just before the player quit, so that the game is still there. */
    public void stopBeforeQuit() {
        quitting = false;
    }

    /** Goes on with the input alone, for a game that is being changed on purpose. */
    public void stopChecking() {
        checking = false;
    }

    /** Returns how many frames have been played. */
    public long frames() {
        return frames;
    }

    public boolean isOver() {
        return !hasStep || game.hasEnded() || (!quitting && step.events.contains(PlatformEvent.Lifecycle.QUIT));
    }

    /** Returns the time that passed before the next frame when it was recorded, or 0 if something else comes first. */
    public long nanosBeforeNext() {
        return hasStep && step.kind == Steps.Kind.FRAME ? Math.max(0, step.interval) : 0;
    }

    /** Returns the entries of the storage as the replay has left them. */
    public Map<String, byte[]> saves() {
        return outside.saves().content();
    }

    /**
     * Plays the next step, which is a frame or what happened between two. What the game throws goes on.
     *
     * @param shown false to skip the drawing and the sound, which the game cannot tell
     * @return whether anything was drawn
     * @throws ReplayException if the game has stopped following the recording, in the exact mode
     */
    public boolean advance(boolean shown) {
        if (isOver()) {
            return false;
        }
        for (PlatformEvent event : step.events) {
            if (event instanceof PlatformEvent.Resize || event == PlatformEvent.Lifecycle.CONTEXT_RECREATED) {
                surface.accept(event);
            }
        }
        outside.saves().beginStep();
        boolean drew = false;
        game.engine().setFastForwarding(!shown);
        try {
            switch (step.kind) {
                case FRAME -> drew = playFrame();
                case EVENTS -> game.handleEvents();
                case REDRAW -> game.redraw();
            }
        } finally {
            game.engine().setFastForwarding(false);
        }
        hasStep = step.next();
        if (checking && hasStep && game.hasEnded()) {
            throw difference("the game has ended, which the recorded one had not");
        }
        return drew && shown;
    }

    /**
     * Hands the game to the real platform, from wherever the replay has got to: its events, workers and saves. The game
     * still believes what the recording said of the window, the focus and the keys, so post what is true now.
     *
     * @return the game, whose next frame may come at any time on any clock
     */
    public RunningGame goLive() {
        hasStep = false;
        game.engine().dropPostedEvents();
        outside.goLive(game::post);
        return new Resumed(game, nanos);
    }

    /** Says how a replay that is over went, in a sentence or two. */
    public String summary() {
        String played = "Replayed " + frames + (frames == 1 ? " frame of " : " frames of ") + recording.name
                + (checking ? ", with no difference." : ".");
        Ending ending = recording.ending();
        if (frames < recording.frames()) {
            return played + " It has " + recording.frames() + " in all.";
        }
        return switch (ending.kind()) {
            case CLOSED -> played;
            case CRASHED -> played + " The recorded run crashed here, and this one did not: " + ending.detail();
            case STOPPED -> played + " The recording stops here because " + ending.detail() + ".";
        };
    }

    /** Says where the game was when it threw, and whether the recorded run did so too. */
    public String describeCrash() {
        boolean asRecorded = frames == recording.frames() && recording.ending().kind() == Ending.Kind.CRASHED;
        return "The game crashed at frame " + frames + " of " + recording.name
                + (asRecorded ? ", as the recorded run did." : ", which the recorded run did not.");
    }

    @Override
    public void close() {
        game.close();
    }

    private boolean playFrame() {
        frames++;
        nanos = step.nanos;
        boolean drew = game.frame(nanos);
        if (checking && step.drew && !drew) {
            throw difference("the game drew nothing, as if stopped or ended");
        } else if (checking && step.hashed) {
            int hash = state.of(game.engine());
            if (hash != step.hash) {
                throw difference(StateHash.describeDifference(hash, step.hash));
            }
            lastMatch = frames;
        }
        return drew;
    }

    private ReplayException difference(String what) {
        var message = new StringBuilder("The replay differs from ").append(recording.name);
        message.append(" at frame ").append(frames).append(" of ").append(recording.frames());
        message.append(": ").append(what).append('.');
        if (lastMatch > 0 && lastMatch < frames - 1) {
            message.append(" The last frame that was checked and matched is ")
                    .append(lastMatch)
                    .append('.');
        }
        return new ReplayException(message.append(' ').append(likelyCause()).toString());
    }

    private String likelyCause() {
        List<String> changed = outside.changedAssets();
        if (!changed.isEmpty()) {
            String named = String.join(", ", changed.subList(0, Math.min(changed.size(), MOST_ASSETS_NAMED)));
            return "These assets have changed since it was recorded: " + named
                    + (changed.size() > MOST_ASSETS_NAMED ? " and more." : ".");
        } else if (game.hasSeenPassword()) {
            return "A password was entered, and replays as zeros, which the game may have refused.";
        } else if (!recording.header.isOfThisRelease()) {
            return "It was recorded with Copra " + recording.header.release() + ", and this is Copra " + Release.NUMBER
                    + ", which may run the game differently. Replay it with that release, or record it again.";
        } else if (!platformName.equals(recording.header.platform())) {
            return "It was recorded on " + recording.header.platform() + ", whose fonts and arithmetic may differ from"
                    + " those on " + platformName + ".";
        }
        return "Either the code has changed, or the game depends on something that is not recorded: the system's clock,"
                + " another source of random numbers, a thread, a static field, or the order of objects in a hash set.";
    }
}
