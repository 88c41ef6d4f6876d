package dev.copra.samples.flyer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Key;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.scene.Node;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class FlyerTest {
    private TestGame game;
    private Player player;

    @BeforeEach
    void takeGame(TestGame given) {
        game = given;
        player = new Player(given);
    }

    @Test
    void aFlightEndsInResultsAndItsScoreOutlastsARestart() {
        player.getReady();
        player.flyTo(5);
        assertThat(player.shownNumbers()).containsExactly(5);
        player.giveUp();
        assertThat(player.shownText()).containsExactly("Score", "New best!");
        assertThat(player.shownNumbers()).containsExactly(5, 5);

        game.start(new Flyer());
        assertThat(player.shownText()).containsExactly("Your best: 5. Tap to beat it!");

        player.tap(Icon.PLAY);
        game.advance(Player.FADE);
        player.flyTo(2);
        player.giveUp();
        assertThat(player.shownText()).containsExactly("Score", "Best");
        assertThat(player.shownNumbers()).containsExactly(2, 5);
        assertThat(game.warnings()).isEmpty();
    }

    @Test
    void aRecordSurvivesQuittingInMidFlight() {
        player.getReady();
        player.flyTo(2);

        game.start(new Flyer());

        assertThat(BestScore.get()).isEqualTo(2);
    }

    @Test
    void buttonsAndTextKeepClearOfANotch() {
        player.getReady();
        game.setSafeInsets(90, 60, 70, 50);
        Rect safe = game.director().view().getSafeArea();

        List<Node> controls = new ArrayList<>(player.scene().getDescendants(TapButton.class));
        controls.addAll(player.scene().getDescendants(Label.class));
        assertThat(controls).hasSizeGreaterThan(3).allSatisfy(node -> {
            Vec2 low = node.convertToWorldSpace(0, 0);
            Vec2 high = node.convertToWorldSpace(node.getWidth(), node.getHeight());
            assertThat(safe.contains(low.x(), low.y()) && safe.contains(high.x(), high.y()))
                    .as("%s is in %s", node, safe)
                    .isTrue();
        });
    }

    @Test
    void aCrashIsFeltOnce() {
        player.getReady();
        player.flyTo(1);
        assertThat(game.vibrations()).isEmpty();

        player.giveUp();
        assertThat(game.vibrations()).hasSize(1);
    }

    @Test
    void impatienceDuringAFadeChangesNothing() {
        game.start(new Flyer());
        for (int frame = 0; frame < 20; frame++) {
            game.press(Key.SPACE);
            game.tap(100, 200);
            game.step();
        }
        game.step(15);

        assertThat(game.director().isInTransition()).isFalse();
        assertThat(player.scene().state()).isEqualTo(PlayScene.State.READY);
    }

    @Test
    void aLateFlapDoesNotDismissTheResults() {
        player.getReady();
        PlayScene scene = player.scene();
        game.press(Key.SPACE);
        game.stepUntil(scene.flight()::hasCrashed, 300);
        game.press(Key.SPACE);
        player.giveUp();
        game.tap(100, 200);
        game.advance(Player.FADE);

        assertThat(player.scene()).isSameAs(scene);
    }

    @Test
    void theResultsLeadToAnotherFlightOrHome() {
        player.getReady();
        player.flyTo(1);
        player.giveUp();
        player.tap(Icon.AGAIN);
        game.advance(Player.FADE);
        assertThat(player.scene().state()).isEqualTo(PlayScene.State.READY);
        assertThat(player.shownNumbers()).containsExactly(0);

        game.press(Key.SPACE);
        player.giveUp();
        player.tap(Icon.HOME);
        game.advance(Player.FADE);
        assertThat(game.director().getRunningScene()).isInstanceOf(TitleScene.class);
        assertThat(game.director().getStackDepth()).isEqualTo(1);
    }

    @Test
    void backPausesThenGoesToTheTitleThenLeaves() {
        player.getReady();
        game.press(Key.BACK);
        assertThat(player.scene().state()).isEqualTo(PlayScene.State.PAUSED);

        game.press(Key.BACK);
        game.advance(2);
        assertThat(game.director().getRunningScene()).isInstanceOf(TitleScene.class);

        game.press(Key.BACK);
        game.step();
        assertThat(game.hasEnded()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"button", "P", "ESCAPE", "focus"})
    void aPauseHoldsTheBirdUntilTheFlapAfterIt(String cause) {
        player.getReady();
        player.flyTo(1);
        Flight flight = player.scene().flight();
        double x = flight.x();
        switch (cause) {
            case "button" -> player.tap(Icon.PAUSE);
            case "focus" -> game.loseFocus();
            default -> game.press(Key.valueOf(cause));
        }
        game.gainFocus();
        game.tap(100, 200);
        game.advance(3);
        assertThat(player.scene().state()).isEqualTo(PlayScene.State.PAUSED);

        player.tap(Icon.PLAY);
        game.advance(3);
        assertThat(flight.x()).isEqualTo(x);

        game.press(Key.SPACE);
        game.step();
        assertThat(flight.x()).isGreaterThan(x);
    }

    @Test
    void eachEventHasItsSound() {
        player.getReady();
        player.flyTo(1);
        Flight flight = player.scene().flight();
        while (!flight.hasCrashed()) {
            game.press(Key.SPACE);
            game.step();
        }
        player.giveUp();
        player.tap(Icon.HOME);

        assertThat(game.playedSounds().stream().distinct())
                .containsExactly("flap.wav", "point.wav", "bump.wav", "splash.wav", "fanfare.wav", "click.wav");
    }

    @Test
    void mutingIsRememberedAndIsNotAFlap() {
        player.getReady();
        player.tap(Icon.SOUND_ON);
        assertThat(player.scene().state()).isEqualTo(PlayScene.State.READY);

        player.getReady();
        player.flyTo(1);
        assertThat(game.playedSounds()).isEmpty();

        player.tap(Icon.SOUND_OFF);
        assertThat(game.playedSounds()).containsExactly("click.wav");
    }

    @Test
    void theSeedAloneDecidesTheCourse() {
        float first = thirdGap(7, 960);

        assertThat(thirdGap(7, 3000)).isEqualTo(first);
        assertThat(thirdGap(8, 960)).isNotEqualTo(first);
    }

    @Test
    void glidingAllocatesNothing() {
        // The JVM itself allocates now and then, when it picks a method to optimise. What the game allocates, it
        // allocates in the same frame of every replay.
        List<Integer> always = allocatingSteadyFrames();
        always.retainAll(allocatingSteadyFrames());
        always.retainAll(allocatingSteadyFrames());

        assertThat(always).isEmpty();
    }

    private List<Integer> allocatingSteadyFrames() {
        player.getReady();
        BestScore.offer(100); // So that no frame has a new record to write.
        player.flyTo(10);
        Flight flight = player.scene().flight();

        // A flap or a point adds sparkles, which later remove themselves. All other frames are steady.
        List<Integer> allocating = new ArrayList<>();
        int steadyFrames = 0;
        while (flight.score() < 15 && !flight.hasCrashed()) {
            if (Autopilot.wantsToFlap(flight)) {
                game.press(Key.SPACE);
                game.step(2);
            }
            int score = flight.score();
            int bursts = countBursts();
            long bytes = game.bytesAllocatedBy(1);
            if (flight.score() == score && countBursts() == bursts) {
                steadyFrames++;
                if (bytes > 0) {
                    allocating.add(steadyFrames);
                }
            }
        }
        assertThat(steadyFrames).isGreaterThan(300);
        return allocating;
    }

    private int countBursts() {
        return player.scene().getDescendants(Burst.class).size();
    }

    private float thirdGap(long seed, int windowWidth) {
        game.useSeed(seed).start(new Flyer());
        game.resize(windowWidth, 540);
        game.tap(100, 200);
        game.advance(Player.FADE);
        return player.scene().flight().course().gapBottom(2);
    }
}
