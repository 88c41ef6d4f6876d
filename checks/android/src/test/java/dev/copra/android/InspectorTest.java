package dev.copra.android;

import static org.assertj.core.api.Assertions.assertThat;

import android.view.MotionEvent;
import dev.copra.app.internal.RunningGame;
import dev.copra.checks.android.Phone;
import dev.copra.checks.android.Phone.Pointer;
import dev.copra.platform.internal.PlatformEvent;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.Test;
import org.robolectric.util.ReflectionHelpers;

public class InspectorTest extends ProbeTest {
    private static final int GAME = 0xFFFF0000;
    private static final int PANEL = 0xFF1C222E;

    @Test
    public void itOpensBesideTheGameWhichATapPausesAndFourFingersSetFree() throws IOException {
        URL jar = Path.of(System.getProperty("copra.inspector")).toUri().toURL();
        try (var apk = new URLClassLoader(new URL[] {jar}, getClass().getClassLoader())) {
            launch();
            phone.onGameThread(() -> inspect(Games.gameOf(phone), apk));
            phone.refresh(2);

            assertThat(phone.screenshot().getRGB(100, Phone.HEIGHT / 2)).isEqualTo(GAME);
            assertThat(colorAtTheRightEdge()).isEqualTo(PANEL);

            phone.tap(393, 18);
            assertThat(stepsInThreeRefreshes()).isZero();

            pressFourFingers();
            assertThat(stepsInThreeRefreshes()).isEqualTo(3);
            assertThat(colorAtTheRightEdge()).isEqualTo(GAME);
            assertThat(phone.warnings()).isEmpty();
        }
    }

    /** Does to a running game what an APK that holds the inspector does as it starts. */
    private static RunningGame inspect(AndroidGame game, ClassLoader apk) {
        RunningGame engine = ReflectionHelpers.getField(game, "engine");
        RunningGame inspected = OptionalInspector.around(engine, game.platform(), new AndroidGl(), apk);
        inspected.post(new PlatformEvent.Resize(Phone.WIDTH, Phone.HEIGHT, 1));
        ReflectionHelpers.setField(game, "engine", inspected);
        return inspected;
    }

    private int colorAtTheRightEdge() {
        return phone.screenshot().getRGB(Phone.WIDTH - 2, Phone.HEIGHT / 2);
    }

    private int stepsInThreeRefreshes() {
        phone.refresh(2);
        probe.steps.clear();
        phone.refresh(3);
        return probe.steps.size();
    }

    private void pressFourFingers() {
        Pointer[] fingers = new Pointer[4];
        for (int i = 0; i < fingers.length; i++) {
            fingers[i] = new Pointer(i, 50 + 40 * i, 180);
            int action = i == 0
                    ? MotionEvent.ACTION_DOWN
                    : MotionEvent.ACTION_POINTER_DOWN | i << MotionEvent.ACTION_POINTER_INDEX_SHIFT;
            phone.touch(action, 0, Arrays.copyOf(fingers, i + 1));
        }
    }
}
