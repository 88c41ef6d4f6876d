package dev.copra.checks.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.input.Acceleration;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.Hardware;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import dev.copra.platform.internal.SaveStore;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Drives the engine as a phone's launcher does, and watches what reaches the platform. */
class PhoneLifecycleTest {
    private final List<String> orders = new ArrayList<>();
    private final SaveStore saves = new MemorySaveStore();
    private final Engine engine = newEngine();
    private final Director director = engine.director();

    @BeforeEach
    void launch() {
        engine.frame(0);
    }

    @Test
    void aPauseSavesAndFallsStillWithNoFrame() {
        director.saves().putInt("best", 7);
        director.device().setAccelerometerEnabled(true);
        director.device().vibrate(2);
        orders.clear();

        send(Lifecycle.BACKGROUND);
        assertThat(orders).containsExactly("setPaused true", "setAccelerometerEnabled false", "vibrate 0");
        assertThat(savedBest()).isEqualTo(7);

        orders.clear();
        send(Lifecycle.FOREGROUND);
        assertThat(orders).containsExactly("setPaused false", "setAccelerometerEnabled true");
    }

    @Test
    void whatIsSavedWhenFocusGoesAfterThePauseIsWrittenToo() {
        send(Lifecycle.BACKGROUND);
        director.getRunningScene().on(AppEvent.class, event -> director.saves().putInt("best", 8));

        send(Lifecycle.FOCUS_LOST);
        assertThat(savedBest()).isEqualTo(8);
    }

    @Test
    void aReadingOnItsWayIsDroppedOnceTheSensorIsOff() {
        List<Acceleration> heard = new ArrayList<>();
        director.getRunningScene().on(Acceleration.class, heard::add);
        director.device().setAccelerometerEnabled(true);
        engine.post(new PlatformEvent.Tilt(1, 0, 0));
        director.device().setAccelerometerEnabled(false);
        engine.frame(1);

        assertThat(heard).isEmpty();
    }

    @Test
    void theEndOfAGameSwitchesTheHardwareOff() {
        director.device().setAccelerometerEnabled(true);
        director.device().vibrate(2);
        engine.close();

        assertThat(orders).endsWith("setAccelerometerEnabled false", "vibrate 0");
    }

    @Test
    void aGameGoesOnOnANewThreadAndTheOldOneIsShutOut() {
        Scene scene = director.getRunningScene();
        List<String> ranOn = new ArrayList<>();
        scene.schedule(0, dt -> ranOn.add(Thread.currentThread().getName()));
        engine.frame(10_000_000);
        ranOn.clear();

        Runnable takeOver = () -> {
            engine.moveToCurrentThread();
            engine.post(Lifecycle.CONTEXT_RECREATED);
            engine.frame(20_000_000);
            assertThat(director.getRunningScene()).isSameAs(scene);
        };
        CompletableFuture.runAsync(takeOver, work -> new Thread(work, "second").start())
                .join();

        assertThat(ranOn).containsExactly("second");
        assertThatIllegalStateException()
                .isThrownBy(() -> engine.frame(30_000_000))
                .withMessageContaining("\"second\"");
        assertThat(engine.hasEnded()).isFalse();
    }

    private void send(PlatformEvent event) {
        engine.post(event);
        engine.handleEvents();
    }

    /** Reads it as the next start would, had the system killed this one. */
    private int savedBest() {
        return newEngine().director().saves().getInt("best", 0);
    }

    private Engine newEngine() {
        Platform platform = new Platform(
                interval -> {},
                new ClasspathAssets(getClass().getClassLoader()),
                new StbImages(),
                new FreeTypeFonts(),
                recording(AudioDevice.class),
                saves,
                recording(Hardware.class),
                orders::add,
                Runnable::run);
        return new Engine(Application.of("Phone", 100, 100, Scene::new), platform, new GlRenderer(new NullGl()), 0);
    }

    private <T> T recording(Class<T> service) {
        return service.cast(
                Proxy.newProxyInstance(service.getClassLoader(), new Class<?>[] {service}, (proxy, method, args) -> {
                    if (method.getName().equals("isLocked")) {
                        return false;
                    }
                    orders.add(method.getName() + " " + args[0]);
                    return null;
                }));
    }
}
