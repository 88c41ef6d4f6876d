package dev.copra.android;

import static dev.copra.scene.AppEvent.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.robolectric.Shadows.shadowOf;

import android.os.Looper;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Director;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Sprite;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import org.junit.Test;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;

public class LifecycleTest extends ProbeTest {
    private static final int RED = 0xFFFF0000;

    @Test
    public void theGameRunsOnlyOnTheRenderThread() {
        phone.launch(Probe.Launcher.class);
        phone.pressHome();

        assertThat(probe.news()).containsExactly("created", "launched", FOCUS_LOST, ENTERED_BACKGROUND);
        assertThat(probe.threads)
                .singleElement()
                .extracting(Thread::getName)
                .asString()
                .startsWith("GLThread");
    }

    @Test
    public void aPauseWritesTheSavesBeforeItReturnsAndWithNoFrame() {
        launch();
        probe.whenHidden = director -> director.saves().putString("place", "cave");
        int swaps = phone.swaps();

        phone.controller().pause();

        assertThat(saveFile()).content().contains("cave");
        phone.refresh(5);
        assertThat(phone.swaps()).isEqualTo(swaps);
        assertThat(probe.steps).isEmpty();
    }

    @Test
    public void whatIsSavedOnLosingFocusAfterAPauseIsWritten() {
        launch();
        phone.controller().pause();
        inGame(director -> director.events()
                .on(AppEvent.class, 2, event -> director.saves().putString("late", "yes")));

        phone.controller().windowFocusChanged(false);
        phone.refresh(1);

        assertThat(saveFile()).content().contains("late");
    }

    @Test
    public void whatAListenerPaintsAfterAPauseIsKept() {
        launch();
        phone.controller().pause();
        inGame(director -> director.events().on(AppEvent.class, 2, event -> {
            if (event == FOCUS_LOST) {
                RenderTexture canvas = new RenderTexture(4000, 4000, 0.01f);
                canvas.clear(Color.rgb(0x0000FF));
                director.getRunningScene().addChild(new Sprite(canvas.texture()));
            }
        }));

        phone.controller().windowFocusChanged(false);
        // Waits for the painting, since the phone discards whatever is drawn during a refresh.
        inGame(director -> {});
        phone.controller().resume();
        phone.refresh(2);

        assertThat(phone.screenshot().getRGB(5, 5)).isEqualTo(0xFF0000FF);
        assertThat(phone.contextsMade()).isEqualTo(1);
    }

    @Test
    public void aReturnBringsTheTimeInTheNewZone() {
        TimeZone home = TimeZone.getDefault();
        OffsetDateTime before = OffsetDateTime.now().withSecond(0).withNano(0);
        List<OffsetDateTime> seen = new ArrayList<>();
        launch();
        phone.pressHome();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("GMT+05:45"));
            phone.returnToGame();
            inGame(director -> seen.add(director.device().dateTime()));
        } finally {
            TimeZone.setDefault(home);
        }

        assertThat(seen.get(0)).isBetween(before, OffsetDateTime.now());
        assertThat(seen.get(0).getOffset()).hasToString("+05:45");
    }

    @Test
    public void timeInTheBackgroundIsNotPlayed() {
        launch();
        phone.pressHome();
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMinutes(10));
        phone.returnToGame();
        phone.refresh(4);

        assertThat(probe.news()).containsExactly(FOCUS_LOST, ENTERED_BACKGROUND, ENTERING_FOREGROUND, FOCUS_GAINED);
        assertThat(probe.steps).startsWith(0f, 0.02f, 0.02f);
        assertThat(phone.contextsMade()).isEqualTo(1);
    }

    @Test
    public void aRecreatedActivityCarriesOnWithTheSameGame() {
        launch();
        phone.recreate();
        phone.refresh(3);

        assertThat(probe.news())
                .containsExactly(FOCUS_LOST, ENTERED_BACKGROUND, ENTERING_FOREGROUND, FOCUS_GAINED, CONTEXT_RECREATED);
        assertThat(probe.threads).hasSize(2);
        assertThat(probe.steps).isNotEmpty();
        assertThat(phone.screenshot().getRGB(5, 5)).isEqualTo(RED);
    }

    @Test
    public void theGameOutlivesAnActivityThatNeverGetsASurface() {
        launch();
        phone.controller().pause().stop().destroy();
        phone.launchWithoutSurface(Probe.Launcher.class);
        probe.whenHidden = director -> director.saves().putString("place", "lake");
        phone.controller().pause().stop().destroy();
        assertThat(saveFile()).content().contains("lake");

        phone.launch(Probe.Launcher.class);

        assertThat(probe.news()).doesNotContain("created", "launched", "ended");
        assertThat(phone.screenshot().getRGB(5, 5)).isEqualTo(RED);
    }

    @Test
    public void aSecondActivityTakesTheGameFromTheFirst() {
        launch();
        var first = phone.controller();

        phone.launch(Probe.Launcher.class);
        assertThat(first.get().isFinishing()).isTrue();
        first.close();
        probe.steps.clear();
        phone.refresh(3);

        assertThat(probe.news()).doesNotContain("created", "launched", "ended");
        assertThat(probe.steps).hasSize(3);
    }

    @Test
    public void finishingEndsTheGameAndTheNextLaunchStartsAnother() {
        launch();
        var first = phone.controller();
        first.get().finish();
        first.pause();
        assertThat(probe.news()).containsExactly(ENTERED_BACKGROUND, "ended");

        phone.launch(Probe.Launcher.class);
        first.close();

        assertThat(probe.news()).containsExactly("created", "launched");
    }

    @Test
    public void aGameThatEndsFinishesItsActivity() {
        launch();
        inGame(Director::end);
        phone.refresh(2);

        assertThat(probe.news()).containsExactly("ended");
        assertThat(phone.activity().isFinishing()).isTrue();
    }

    @Test
    public void anExceptionCrashesTheAppAfterTheSavesAreWritten() {
        launch();
        RuntimeException fault = new IllegalStateException("a bug");
        inGame(director -> director.post(() -> {
            director.saves().putString("place", "hill");
            throw fault;
        }));

        assertThat(phone.awaitCrash()).isSameAs(fault);
        assertThat(saveFile()).content().contains("hill");
    }

    @Test
    public void eachLostContextIsAnnounced() {
        launch();
        for (int loss = 0; loss < 3; loss++) {
            phone.loseContext();
            assertThat(phone.screenshot().getRGB(5, 5)).isEqualTo(RED);
        }

        assertThat(probe.news()).containsExactly(CONTEXT_RECREATED, CONTEXT_RECREATED, CONTEXT_RECREATED);
    }

    @Test
    @Config(qualifiers = "+xhdpi")
    public void theViewFollowsTheSurface() {
        launch();
        phone.showSurface(200, 400);

        Size size = askGame(director -> director.view().getFrameSize());
        float density = askGame(director -> director.view().getDensity());
        assertThat(size).isEqualTo(new Size(200, 400));
        assertThat(density).isEqualTo(2);
        assertThat(phone.screenshot().getRGB(199, 0)).isEqualTo(RED);
    }

    @Test
    public void aNewDensityIsHeardThoughTheSurfaceStaysAsItIs() {
        launch();

        phone.view().getResources().getDisplayMetrics().density = 3;
        ((GameView) phone.view()).onDisplayChanged(0);
        phone.refresh(1);

        float density = askGame(director -> director.view().getDensity());
        assertThat(density).isEqualTo(3);
    }

    @Test
    public void aStoppedGameDrawsNothingUntilAnEventStartsIt() {
        launch();
        inGame(director -> {
            director.events().on(AppEvent.class, 2, event -> director.start());
            director.stop();
        });
        phone.refresh(1);
        int swaps = phone.swaps();
        phone.refresh(5);
        assertThat(phone.swaps()).isEqualTo(swaps);

        phone.controller().windowFocusChanged(false);
        phone.refresh(3);

        assertThat(probe.steps).containsExactly(0f, 0.02f);
    }

    @Test
    public void aFrameIntervalIsAWholeNumberOfRefreshes() {
        launch();
        useDisplay(8);
        assertThat(stepsWithInterval(0))
                .hasSize(24)
                .allSatisfy(dt -> assertThat(dt).isCloseTo(0.008f, within(1e-5f)));
        assertThat(stepsWithInterval(0.016)).hasSize(12).containsOnly(0.016f);
        useDisplay(11);
        assertThat(stepsWithInterval(1 / 60.0)).hasSize(12).containsOnly(0.022f);
    }

    @Test
    @Config(application = android.app.Application.class)
    public void aManifestWithoutTheGameProcessIsExplained() {
        assertThatThrownBy(() -> phone.launch(Probe.Launcher.class))
                .hasMessageContaining("dev.copra.android.GameProcess");
    }

    private void useDisplay(int refreshMillis) {
        phone.setRefreshMillis(refreshMillis);
        shadowOf(phone.view().getDisplay()).setRefreshRate(1000f / refreshMillis);
        phone.refresh(30);
    }

    private Iterable<Float> stepsWithInterval(double seconds) {
        inGame(director -> director.setFrameInterval(seconds));
        phone.refresh(8);
        probe.steps.clear();
        phone.refresh(24);
        return probe.steps;
    }

    private static Path saveFile() {
        return RuntimeEnvironment.getApplication().getFilesDir().toPath().resolve("saves/values.save");
    }
}
