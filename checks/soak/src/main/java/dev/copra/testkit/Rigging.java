package dev.copra.testkit;

import dev.copra.gl.internal.Gl;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.PlatformEvent;
import java.util.function.Consumer;

/** What the soak needs of the test kit and games are not offered. It is in the kit's package for that reason. */
public final class Rigging {
    private Rigging() {}

    /** Returns a game that plays its sounds on a device and, from its first screenshot on, draws with a GL. */
    public static TestGame gameOn(Gl gl, AudioDevice speaker) {
        var machine = new Circumstances();
        machine.realGl = () -> gl;
        machine.speaker = speaker;
        return new TestGame(machine);
    }

    /** Returns the way in for a platform's events, which any thread may use. */
    public static Consumer<PlatformEvent> inboxOf(TestGame game) {
        return game.running().game()::post;
    }

    /** Empties the kit's lists of what the game has done, which would pass for a leak. */
    public static void forgetHistory(TestGame game) {
        game.running().forgetHistory();
    }
}
