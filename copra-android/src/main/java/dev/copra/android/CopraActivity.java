package dev.copra.android;

import android.app.Activity;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import dev.copra.app.Application;
import org.jspecify.annotations.Nullable;

/**
 * Shows a game on the whole screen. {@code copra build} writes a subclass like this one, unless the project has its own:
 *
 * <pre>{@code
 * public final class Launcher extends CopraActivity {
 *     protected Application createGame() {
 *         return new MyGame();
 *     }
 * }
 * }</pre>
 *
 * <p>The game belongs to the process, so the manifest must name {@link GameProcess} as the application. An activity
 * that Android destroys and makes again carries on with the same game; one that finishes ends it.
 */
public abstract class CopraActivity extends Activity {
    /** Null once another activity has taken the game over. */
    private @Nullable GameView view;

    protected CopraActivity() {}

    /** Makes the game. It is called on the game thread, once however often the activity is recreated. */
    protected abstract Application createGame();

    @Override
    protected void onCreate(@Nullable Bundle state) {
        super.onCreate(state);
        if (!(getApplication() instanceof GameProcess process)) {
            throw new IllegalStateException("The manifest's <application> must have android:name=\""
                    + GameProcess.class.getName() + "\", or name a subclass of it.");
        }
        view = new GameView(this, process.handGameTo(this), this::createGame);
        setContentView(view);
        view.requestFocus();
        view.placeBars();
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
            Api33.onBack(this, this::pressBack);
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        if (view != null) {
            view.onResume();
        }
    }

    @Override
    protected void onPause() {
        if (view != null) {
            view.onPause();
        }
        // A new activity may be created before this one is destroyed, and must not inherit a game that is over.
        if (isFinishing()) {
            letGo(true);
        }
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        letGo(isFinishing());
        super.onDestroy();
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (view != null) {
            view.setFocused(focused);
        }
    }

    /** Gives the game {@code Key.BACK}. Android calls either this or the newer callback, never both. */
    @Override
    @SuppressWarnings("deprecation") // The only way before API 33.
    public void onBackPressed() {
        pressBack();
    }

    /** Makes way for another activity, since only one can show the game. */
    final void stepAside() {
        if (view != null) {
            view.onPause();
            letGo(false);
            finish();
        }
    }

    private void letGo(boolean endGame) {
        if (view != null) {
            view.release(endGame);
            view = null;
            ((GameProcess) getApplication()).forget(this);
        }
    }

    private void pressBack() {
        if (view != null) {
            view.pressBack();
        }
    }
}
