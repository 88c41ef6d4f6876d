package dev.copra.android;

import dev.copra.app.internal.RunningGame;
import dev.copra.gl.internal.Gl;
import dev.copra.platform.internal.Platform;

/** Finds the inspector by name, since only an APK built for {@code --inspect} holds it. */
final class OptionalInspector {
    private OptionalInspector() {}

    /** Returns the game with the inspector open over it, or as it is if there is none. */
    static RunningGame around(RunningGame game, Platform platform, Gl gl) {
        return around(game, platform, gl, OptionalInspector.class.getClassLoader());
    }

    static RunningGame around(RunningGame game, Platform platform, Gl gl, ClassLoader apk) {
        try {
            return (RunningGame) Class.forName("dev.copra.inspector.internal.Inspector", true, apk)
                    .getMethod("openOver", RunningGame.class, Platform.class, Gl.class)
                    .invoke(null, game, platform, gl);
        } catch (ClassNotFoundException inARelease) {
            return game;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The inspector could not be started.", e);
        }
    }
}
