package dev.copra.samples.flyer;

import dev.copra.android.CopraActivity;
import dev.copra.app.Application;

/** The same as the launcher that the builder writes, and that the APK's manifest names. */
public final class AndroidLauncher extends CopraActivity {
    @Override
    protected Application createGame() {
        return new Flyer();
    }
}
