package dev.copra.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import android.content.Context;
import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.app.internal.RunningGame;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.input.Key;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.After;
import org.junit.Test;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.shadows.ShadowLog;

public class RecordingsTest extends ProbeTest {
    private static final long FRAME_NANOS = 16_000_000;

    private final Context context = RuntimeEnvironment.getApplication();
    private final AndroidGame services = new AndroidGame(context);
    private final List<Integer> drawn = new ArrayList<>();

    @After
    public void closeServices() {
        services.close();
    }

    @Test
    public void anApkForPlayersRecordsNothing() {
        assertThat(start(Map.of(), 1)).isInstanceOf(Engine.class);
    }

    @Test
    public void aPauseWritesTheRecordingAndAnApkThatHoldsItReplaysIt() throws IOException {
        RunningGame game = start(Map.of("copra-run/record", new byte[0]), 1);
        game.frame(0);
        press(game, Key.A);
        game.frame(FRAME_NANOS);
        game.post(PlatformEvent.Lifecycle.BACKGROUND);
        game.handleEvents();

        playThrough(start(Map.of("copra-run/game.replay", Files.readAllBytes(file())), 2));

        assertThat(drawn).hasSize(2).containsOnly(drawn.get(0));
        assertThat(ShadowLog.getLogsForTag("Copra")).anyMatch(log -> log.msg.contains("Replayed 2 frames"));
    }

    @Test
    public void aCrashLeavesARecordingThatRepeatsIt() throws IOException {
        RunningGame game = start(Map.of("copra-run/record", new byte[0]), 1);
        game.frame(0);
        press(game, Key.X);
        assertThatThrownBy(() -> game.frame(FRAME_NANOS)).isInstanceOf(NumberFormatException.class);

        RunningGame again = start(Map.of("copra-run/game.replay", Files.readAllBytes(file())), 2);

        assertThatThrownBy(() -> playThrough(again)).isInstanceOf(NumberFormatException.class);
        assertThat(ShadowLog.getLogsForTag("Copra")).anyMatch(log -> log.msg.contains("adb pull " + file()));
    }

    private RunningGame start(Map<String, byte[]> assets, long seed) {
        Application application = Application.of("Dice", 64, 64, () -> {
            var scene = new Scene();
            scene.onKey(Key.A, () -> drawn.add(scene.getDirector().random().nextInt(1 << 30)));
            scene.onKey(Key.X, () -> Integer.parseInt("x"));
            return scene;
        });
        AssetSource apk = new AssetSource() {
            @Override
            public byte[] read(String path) {
                return assets.get(path);
            }

            @Override
            public boolean exists(String path) {
                return assets.containsKey(path);
            }

            @Override
            public List<String> places() {
                return List.of("the test's APK");
            }
        };
        return new AndroidRecordings(context)
                .start(application, services.platform().withAssets(apk), new GlRenderer(new NullGl()), seed);
    }

    private Path file() {
        return context.getExternalFilesDir(null).toPath().resolve("last.replay");
    }

    private static void press(RunningGame game, Key key) {
        game.post(new PlatformEvent.KeyChange(key, true));
    }

    private static void playThrough(RunningGame game) {
        for (int frame = 0; frame < 10 && !game.hasEnded(); frame++) {
            game.frame(frame * FRAME_NANOS);
        }
    }
}
