package dev.copra.android;

import android.graphics.Rect;
import android.view.DisplayCutout;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowManager;

/** Calls that need Android 9. Check {@code Build.VERSION.SDK_INT} first. */
final class Api28 {
    private Api28() {}

    static void drawAroundCutouts(Window window) {
        WindowManager.LayoutParams attributes = window.getAttributes();
        attributes.layoutInDisplayCutoutMode = WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
        window.setAttributes(attributes);
    }

    static Rect cutoutEdges(WindowInsets insets) {
        DisplayCutout cutout = insets.getDisplayCutout();
        return cutout == null
                ? new Rect()
                : new Rect(
                        cutout.getSafeInsetLeft(),
                        cutout.getSafeInsetTop(),
                        cutout.getSafeInsetRight(),
                        cutout.getSafeInsetBottom());
    }
}
