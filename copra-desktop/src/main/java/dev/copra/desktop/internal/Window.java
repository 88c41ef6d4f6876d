package dev.copra.desktop.internal;

import dev.copra.platform.internal.PlatformEvent;

/** What the loop needs from a window and from the clock. Times are nanoseconds. */
interface Window {
    /** Hears from the window, always on the loop's thread. */
    interface Listener {
        void onEvent(PlatformEvent event);

        /** The display, or the driver's pacing on it, may have changed. The rate is 0 if unknown. */
        void onDisplay(double hertz, boolean vsync);

        /** The system is holding up the event loop while the user drags the window's edge, and wants a picture. */
        void onLiveRedraw();
    }

    /** Shows the window, and reports its size and display before returning. */
    void show(Listener listener);

    /** Reports the events that have come, first waiting up to {@code timeout} if there are none. */
    void pumpEvents(long timeout);

    long now();

    /** Sets the GPU to work on the frame, and returns as close after {@code deadline} as it can. */
    void holdUntil(long deadline);

    void swap();
}
