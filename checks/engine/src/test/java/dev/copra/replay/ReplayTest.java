package dev.copra.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.input.Key;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class ReplayTest {
    @TempDir
    Path folder;

    private TestGame game;
    private Path file;

    @BeforeEach
    void prepare(TestGame given) throws IOException {
        game = given;
        file = folder.resolve("run.replay");
        Files.createDirectories(folder.resolve("later"));
        game.start(Application.of("Picture", 8, 8, Scene::new));
        game.screenshot().save(folder.resolve("later/picture.png"));
        game.useAssets(folder);
    }

    @Test
    void aReplayHasTheSeedTheSavesAndEachFramesTimeAndInput() {
        game.start(Doodle.game());
        game.useSeed(99).recordTo(file).start(Doodle.game());
        game.tap(50, 60);
        game.step(3, 0.013);
        game.resize(300, 300, 2);
        game.suspend();
        game.loseContext();
        game.step(1, 600);
        game.resume();
        game.step(7, 0.031);
        Doodle recorded = doodle();
        Screenshot picture = game.screenshot();

        try (var other = new TestGame()) {
            game.close();
            other.replay(Doodle.game(), file);

            Doodle replayed = other.scene(Doodle.class);
            assertThat(replayed.heard).containsExactly("visit 1");
            assertThat(replayed.frames).isEqualTo(recorded.frames);
            assertThat(replayed.dot.getPosition()).isEqualTo(recorded.dot.getPosition());
            assertThat(replayed.dot.getRotation()).isEqualTo(recorded.dot.getRotation());
            other.screenshot().assertSameAs(picture);
        }
    }

    @Test
    void slowAndFailedLoadsAndFullStorageComeAgainAtTheSameFrames() {
        game.recordTo(file).start(Doodle.game());
        game.setLoadDelay(0.5);
        game.setUnreadable("later/picture.png", true);
        game.press(Key.N);
        game.press(Key.B);
        game.setStorageFull(true);
        game.press(Key.S);
        game.advance(1.5);
        game.setUnreadable("later/picture.png", false);
        game.press(Key.B);
        game.advance(1);
        game.setStorageFull(false);
        game.setLoadDelay(0);
        List<String> heard = doodle().heard;

        game.replay(Doodle.game(), file);

        assertThat(heard).contains("refused at 0", "failed at 30", "unsaved", "done at 120");
        assertThat(doodle().heard).isEqualTo(heard);
    }

    @Test
    void whatABrowserHadNotDownloadedIsNotThereInTheReplayEither() throws IOException {
        Files.writeString(folder.resolve("on-demand.txt"), "later\n");
        game.useBrowserLoading().recordTo(file).start(Doodle.game());
        game.press(Key.N);
        game.press(Key.B);
        game.advance(0.2);
        game.press(Key.N);
        game.step();
        List<String> heard = doodle().heard;

        game.replay(Doodle.game(), file);

        assertThat(doodle().heard).isEqualTo(heard).contains("refused at 0");
        assertThat(doodle().getChildCount()).isEqualTo(3);
    }

    @Test
    void aGameThatShowsItsFrameTimeIsGivenTheRecordedOne() {
        game.recordTo(file).start(Doodle.game());
        game.advance(1);
        game.press(Key.F);
        game.step();
        List<String> heard = doodle().heard;

        game.replay(Doodle.game(), file);

        assertThat(doodle().heard).isEqualTo(heard).last().asString().doesNotStartWith("cost 0.0 ");
    }

    @Test
    void theFirstFrameThatDiffersIsNamedWithWhatDiffers() {
        game.recordTo(file).start(Doodle.game());
        game.step(99);

        assertDiffers(() -> Director.current().random().nextBoolean(), "other random numbers");
        assertDiffers(() -> doodle().addChild(new Node()), "other nodes");
        assertDiffers(() -> Director.current().overlay().addChild(new Node()), "other nodes");
        assertDiffers(() -> doodle().dot.setX(0.001f), "position");
        assertDiffers(() -> doodle().dot.setOpacity(254), "colour");
        assertDiffers(() -> doodle().log.setText("visit 9"), "text");
    }

    @Test
    void aGameThatEndsEarlyDiffers() {
        game.recordTo(file).start(Doodle.game());
        game.step(99);

        assertThatThrownBy(() ->
                        game.replay(changedAt(42, () -> Director.current().end()), file))
                .hasMessageContaining("at frame 44 of 100");
    }

    @Test
    void aLargeTreeIsCheckedLessOftenAndTheMessageSaysSo() {
        Runnable grow = () -> IntStream.range(0, 9000).forEach(i -> doodle().addChild(new Node()));
        game.recordTo(file).start(changedAt(1, grow));
        game.step(99);

        assertThatThrownBy(() -> game.replay(
                        Doodle.game(frame -> {
                            if (frame == 1) {
                                grow.run();
                            } else if (frame == 44) {
                                doodle().dot.setX(1);
                            }
                        }),
                        file))
                .hasMessageContainingAll("at frame 52 of 100", "matched is 42");
    }

    @Test
    void aChangedAssetIsNamedAsTheLikelyCause() {
        Application sized = changedAt(5, () -> doodle().dot.setX(new Sprite("later/picture.png").getWidth()));
        game.recordTo(file).start(sized);
        game.step(9);
        game.screenshot().save(folder.resolve("later/picture.png"));

        assertThatThrownBy(() -> game.replay(sized, file))
                .hasMessageContainingAll("at frame 6", "have changed since it was recorded: later/picture.png");
    }

    @Test
    void theInputAloneStillDrivesAChangedGame() {
        game.recordTo(file).start(Doodle.game());
        game.step(50);
        game.tap(120, 30);
        game.step();

        game.replayInput(changedAt(42, () -> doodle().addChild(new Node())), file);

        assertThat(doodle().dot.getX()).isBetween(120f, 121f);
    }

    @Test
    void playGoesOnAfterAReplayWithItsSavesAndItsUnfinishedLoads() {
        game.recordTo(file).start(Doodle.game());
        game.setLoadDelay(10);
        game.press(Key.B);
        game.advance(1);
        game.setLoadDelay(0);

        game.replay(Doodle.game(), file);
        float rotation = doodle().dot.getRotation();
        game.step(3);

        assertThat(doodle().heard).last().asString().startsWith("done at 6");
        assertThat(doodle().dot.getRotation() - rotation).isCloseTo(3, within(0.01f));
        game.start(Doodle.game());
        assertThat(doodle().heard).containsExactly("visit 1");
    }

    @Test
    void aRecordedCrashHappensAgainUntilItIsMended() {
        Application faulty = changedAt(20, () -> {
            throw new IllegalStateException("no lives left");
        });
        game.recordTo(file).start(faulty);
        assertThatThrownBy(() -> game.step(30)).hasMessage("no lives left");

        assertThatThrownBy(() -> game.replay(faulty, file)).hasMessage("no lives left");
        game.replay(Doodle.game(), file);
        assertThat(doodle().frames).isEqualTo(20);
    }

    @Test
    void anotherGamesRecordingIsRefused() {
        game.recordTo(file).start(Doodle.game());

        assertThatThrownBy(() -> game.replay(Application.of("Other", 9, 9, Scene::new), file))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("run.replay", "of the game \"doodle\"", "this game is \"other\"");
    }

    @Test
    void aMinuteOfSteadyPlayIsSmall() throws IOException {
        game.recordTo(file).start(Doodle.game());
        game.advance(60);
        game.close();

        assertThat(Files.size(file)).isLessThan(20_000);
    }

    @Test
    void recordingASteadyFrameAllocatesNothing() {
        game.recordTo(file).start(Doodle.game());
        game.advance(2);

        assertThat(game.steadyAllocation(60)).isZero();
    }

    private void assertDiffers(Runnable change, String what) {
        // The first frame only shows the scene, so update 42 is in frame 43.
        assertThatThrownBy(() -> game.replay(changedAt(42, change), file))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("run.replay at frame 43 of 100", what);
    }

    private static Application changedAt(int update, Runnable change) {
        return Doodle.game(frame -> {
            if (frame == update) {
                change.run();
            }
        });
    }

    private Doodle doodle() {
        return game.scene(Doodle.class);
    }
}
