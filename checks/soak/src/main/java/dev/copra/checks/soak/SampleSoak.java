package dev.copra.checks.soak;

import dev.copra.input.Key;
import dev.copra.math.Rng;
import dev.copra.testkit.RandomPlayer;
import dev.copra.testkit.TestGame;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/** Random play of one launch of a sample, with resizes and suspends throughout. */
final class SampleSoak {
    private static final int FRAMES_IN_A_SECOND = 60;
    private static final int FRAMES_BETWEEN_LOOKS = 10;
    private static final int FRAMES_BETWEEN_RESIZES = 500;
    private static final int FRAMES_BETWEEN_SUSPENDS = 700;

    /** Long enough for a transition, a toast and a sound to end, and for the renderer to drop its idle layers. */
    private static final double REST_SECONDS = 4;

    private final Rig rig;
    private final TestGame game;
    private final Guide guide;
    private final RandomPlayer player;
    private final Rng random;
    private final Map<String, Integer> framesByPlace = new TreeMap<>();
    private int played;

    SampleSoak(Rig rig, Guide guide, long seed) {
        this.rig = rig;
        this.guide = guide;
        game = rig.game;
        // Back would quit. The player's own disturbances include context losses.
        player = new RandomPlayer(seed).avoidKeys(Key.BACK).avoidDisturbances();
        random = new Rng(~seed);
        rig.start(guide.application(), guide.application().getClass());
    }

    /** Plays so many frames of random input, with the context losses spread evenly among them. */
    Stretch play(int frames, int contextLosses, int readingsInAQuarter) {
        IntConsumer frame = number -> {
            if ((long) number * contextLosses % frames < contextLosses) {
                loseContext();
            }
            playFrame();
        };
        if (contextLosses == 0) {
            return rig.measure(guide.name(), frames, readingsInAQuarter, frame, this::rest);
        }
        return rig.measure(guide.name() + ", losing contexts", frames, readingsInAQuarter, frame, () -> {
            rest();
            // Or the GPU would hold whatever happened to be drawn since the last loss.
            rig.loseContext();
            game.step();
        });
    }

    /** Returns about how many frames were played in each place that the player has been to. */
    Map<String, Integer> framesByPlace() {
        return framesByPlace;
    }

    List<String> placesMissed() {
        return guide.places().stream()
                .filter(place -> !framesByPlace.containsKey(place))
                .sorted()
                .toList();
    }

    private void playFrame() {
        if (played % FRAMES_IN_A_SECOND == 0) {
            guide.urge(game, played / FRAMES_IN_A_SECOND);
        }
        if (random.nextInt(FRAMES_BETWEEN_RESIZES) == 0) {
            resize();
        }
        if (random.nextInt(FRAMES_BETWEEN_SUSPENDS) == 0) {
            suspendFor(() -> {});
        }
        player.step(game);
        if (game.hasEnded()) {
            throw new IllegalStateException("The game quit after " + played + " frames, which would hide its leaks.");
        }
        if (played++ % FRAMES_BETWEEN_LOOKS == 0) {
            framesByPlace.merge(guide.place(game), FRAMES_BETWEEN_LOOKS, Integer::sum);
        }
    }

    /** Any size rather than a few, so that whatever is kept for each size shows. */
    private void resize() {
        int height = 60 + random.nextInt(900);
        int notch = random.nextBoolean() ? 0 : height / 12;
        game.resize(60 + random.nextInt(1200), height, 1 + random.nextInt(5) / 4f);
        game.setSafeInsets(0, notch, 0, notch / 2);
    }

    /** A phone loses it in the background, and a browser at any time. */
    private void loseContext() {
        if (random.nextInt(4) == 0) {
            suspendFor(rig::loseContext);
        } else {
            rig.loseContext();
        }
    }

    private void suspendFor(Runnable meanwhile) {
        game.suspend();
        meanwhile.run();
        game.step(1, 60);
        game.resume();
    }

    private void rest() {
        // This lets go of the keys and fingers.
        game.loseFocus();
        game.gainFocus();
        game.resize(Rig.WIDTH, Rig.HEIGHT);
        game.setSafeInsets(0, 0, 0, 0);
        guide.goHome(game);
        game.advance(REST_SECONDS);
    }
}
