package dev.copra.testkit;

import dev.copra.app.Application;
import dev.copra.input.Key;
import dev.copra.math.Rng;
import dev.copra.replay.internal.Ending;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.Replayer;
import dev.copra.replay.internal.Tape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game as a toddler would, to find what crashes it: taps, drags with several fingers, keys, text, the mouse and a
 * gamepad, with now and then a resize, a stall, a spell in the background or a lost context. One seed always plays one
 * game alike.
 */
public final class RandomPlayer {
    private static final Path REPLAYS = Path.of("target", "replays");

    private final long seed;
    private final Set<Key> keys = EnumSet.allOf(Key.class);
    private boolean disturbing = true;
    private @Nullable RandomInput input;

    public RandomPlayer(long seed) {
        this.seed = seed;
    }

    /** Keeps it off some keys, such as one that quits. */
    public RandomPlayer avoidKeys(Key... unwanted) {
        keys.removeAll(List.of(unwanted));
        input = null;
        return this;
    }

    /** Leaves the screen, the clock and the life cycle alone, so that there is only input. */
    public RandomPlayer avoidDisturbances() {
        disturbing = false;
        input = null;
        return this;
    }

    /**
     * Starts an application with this player's seed, and plays it for so many seconds' worth of frames. A game that ends
     * is started again. The last is left running, for the test to look at.
     *
     * @throws AssertionError if the game throws, after leaving a recording in {@code target/replays} that repeats it
     */
    public void play(TestGame game, Application application, double seconds) {
        play(game, application, seconds, tape -> {});
    }

    /**
     * Plays as {@link #play} does, and then replays it all. This finds what would spoil a recording of the game, such as
     * a look at the system's clock. It needs OpenGL.
     *
     * @throws AssertionError if the game throws, or a frame's state or the last picture differs in the replay
     */
    public void assertReplays(TestGame game, Application application, double seconds) {
        List<Tape> starts = new ArrayList<>();
        play(game, application, seconds, starts::add);
        Screenshot played = game.screenshot();
        game.close();
        for (Tape tape : starts) {
            var recording = new Recording("the random play of seed " + seed, tape.toFile());
            if (recording.ending().kind() == Ending.Kind.STOPPED) {
                throw new AssertionError("The recording stopped early, because "
                        + recording.ending().detail() + ".");
            }
            game.replay(application, () -> recording, Replayer.Mode.EXACT);
        }
        game.screenshot().assertSameAs(played);
    }

    /**
     * Gives a running game a frame's input, and runs that frame. This is for a test that checks something between
     * frames. It leaves a recording only if the test has asked for one with {@link TestGame#recordTo}.
     */
    public void step(TestGame game) {
        if (input == null || !input.isFor(game)) {
            Rng random = input == null ? new Rng(seed) : input.random;
            input = new RandomInput(game, random, List.copyOf(keys), disturbing);
        }
        input.step();
    }

    private void play(TestGame game, Application application, double seconds, Consumer<Tape> onStart) {
        long frames = game.framesIn(seconds);
        input = null;
        game.useSeed(seed);
        try {
            onStart.accept(game.startRecorded(application));
            for (long frame = 0; frame < frames; frame++) {
                step(game);
                if (game.hasEnded()) {
                    onStart.accept(game.startRecorded(application));
                }
            }
        } catch (RuntimeException | Error thrown) {
            Tape tape = game.tape();
            if (tape == null || !game.hasEnded()) {
                throw thrown;
            }
            throw new AssertionError(
                    "The random player with seed " + seed + " crashed the game. " + keep(tape, application), thrown);
        }
    }

    private String keep(Tape tape, Application application) {
        Ending ending = tape.ending();
        if (ending != null && ending.kind() == Ending.Kind.STOPPED) {
            return "No recording repeats it, because " + ending.detail() + ".";
        }
        Path file = REPLAYS.resolve(application.config().id() + "-seed-" + seed + ".replay")
                .toAbsolutePath();
        Launch.write(tape, file);
        return "This recording repeats it, with --replay or TestGame.replay: " + file;
    }
}
