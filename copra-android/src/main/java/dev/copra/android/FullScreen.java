package dev.copra.android;

import android.graphics.Rect;
import android.os.Build;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowManager;

/** Immersive mode: the game draws up to every edge, and the system's bars show only for a moment after a swipe. */
@SuppressWarnings("deprecation") // The only way before API 30.
final class FullScreen {
    private FullScreen() {}

    /** Call it again when the window regains focus, since a dialog or the keyboard brings the bars back. */
    static void enter(Window window) {
        // A window like this one is never resized for the keyboard. In this mode it is told of it, and is not panned.
        window.setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_ADJUST_RESIZE);
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            Api30.hideBars(window);
            return;
        }
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.P) {
            Api28.drawAroundCutouts(window);
        }
        // Without LAYOUT_STABLE, which would keep the hidden bars in the insets.
        window.getDecorView()
                .setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                        | View.SYSTEM_UI_FLAG_FULLSCREEN
                        | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                        | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                        | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
    }

    /** Brings the bars back. They lie over the game, whose safe area shrinks to keep clear of them. */
    static void leave(Window window) {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            Api30.showBars(window);
            return;
        }
        window.clearFlags(WindowManager.LayoutParams.FLAG_FULLSCREEN);
        window.getDecorView()
                .setSystemUiVisibility(
                        View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
    }

    /** Returns how many pixels of each edge are covered, by a cutout or by bars that stay, as in a split screen. */
    static Rect coveredEdges(WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            return Api30.coveredEdges(insets);
        }
        Rect cutout = Build.VERSION.SDK_INT >= Build.VERSION_CODES.P ? Api28.cutoutEdges(insets) : new Rect();
        return new Rect(
                Math.max(cutout.left, insets.getSystemWindowInsetLeft()),
                Math.max(cutout.top, insets.getSystemWindowInsetTop()),
                Math.max(cutout.right, insets.getSystemWindowInsetRight()),
                Math.max(cutout.bottom, insets.getSystemWindowInsetBottom()));
    }
}
