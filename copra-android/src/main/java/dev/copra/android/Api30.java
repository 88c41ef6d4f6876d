package dev.copra.android;

import android.graphics.Insets;
import android.graphics.Rect;
import android.view.Surface;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager;

/** Calls that need Android 11. Check {@code Build.VERSION.SDK_INT} first. */
final class Api30 {
    private Api30() {}

    @SuppressWarnings("deprecation") // From API 35 every window reaches the edges, but before that it has to ask.
    static void hideBars(Window window) {
        WindowManager.LayoutParams attributes = window.getAttributes();
        attributes.layoutInDisplayCutoutMode = WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS;
        window.setAttributes(attributes);
        window.setDecorFitsSystemWindows(false);
        WindowInsetsController bars = window.getDecorView().getWindowInsetsController();
        if (bars != null) {
            bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
            bars.hide(WindowInsets.Type.systemBars());
        }
    }

    static void showBars(Window window) {
        WindowInsetsController bars = window.getDecorView().getWindowInsetsController();
        if (bars != null) {
            bars.show(WindowInsets.Type.systemBars());
        }
    }

    static Rect coveredEdges(WindowInsets insets) {
        Insets covered = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
        return new Rect(covered.left, covered.top, covered.right, covered.bottom);
    }

    static int keyboardHeight(View view) {
        WindowInsets insets = view.getRootWindowInsets();
        return insets == null ? 0 : insets.getInsets(WindowInsets.Type.ime()).bottom;
    }

    /** Lets a display with several refresh rates pick one that suits. 0 leaves the choice to the system. */
    static void preferFrameRate(Surface surface, float hertz) {
        surface.setFrameRate(hertz, Surface.FRAME_RATE_COMPATIBILITY_DEFAULT);
    }
}
