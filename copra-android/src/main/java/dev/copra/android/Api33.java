package dev.copra.android;

import android.app.Activity;
import android.window.OnBackInvokedDispatcher;

/** Calls that need Android 13. Check {@code Build.VERSION.SDK_INT} first. */
final class Api33 {
    private Api33() {}

    /** From Android 16 this is the only way to hear of the back gesture. */
    static void onBack(Activity activity, Runnable action) {
        activity.getOnBackInvokedDispatcher()
                .registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, action::run);
    }
}
