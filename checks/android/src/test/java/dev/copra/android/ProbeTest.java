package dev.copra.android;

import dev.copra.checks.android.Phone;
import dev.copra.checks.android.PhoneRunner;
import dev.copra.scene.Director;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.Before;
import org.junit.Rule;
import org.junit.runner.RunWith;
import org.robolectric.annotation.GraphicsMode;

/** What the tests that use a {@link Probe} share. */
@RunWith(PhoneRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public abstract class ProbeTest {
    @Rule
    public final Phone phone = new Phone();

    final Probe probe = new Probe();

    @Before
    public void chooseGame() {
        Probe.next = probe;
    }

    /** Launches the probe, and forgets what that made it hear. */
    final void launch() {
        phone.launch(Probe.Launcher.class);
        phone.refresh(1);
        probe.news();
        probe.steps.clear();
    }

    final void inGame(Consumer<Director> work) {
        askGame(director -> {
            work.accept(director);
            return null;
        });
    }

    final <T> T askGame(Function<Director, T> question) {
        Director director = Games.directorOf(phone);
        return phone.onGameThread(() -> question.apply(director));
    }
}
