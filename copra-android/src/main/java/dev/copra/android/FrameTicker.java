package dev.copra.android;

import android.os.Build;
import android.view.Choreographer;
import android.view.Display;
import android.view.Surface;
import android.view.SurfaceView;
import dev.copra.time.internal.FramePacer;
import java.util.function.DoubleSupplier;
import java.util.function.LongConsumer;

/**
 * Picks the refreshes of the screen at which a frame is due. A view that drew continuously instead would run ahead of
 * the screen until its buffers were full, which delays every touch, and its clock would jitter. UI thread only.
 */
final class FrameTicker implements Choreographer.FrameCallback {
    /** A display changes its rate as it sees fit, and does not reliably tell listeners. */
    private static final int REFRESHES_BETWEEN_LOOKS = 30;

    private final SurfaceView view;
    private final DoubleSupplier wantedInterval;
    private final LongConsumer onFrameDue;
    private final FramePacer pacer = new FramePacer();
    private double interval;
    private int refreshesUntilLook;

    /** {@code onFrameDue} takes the time of the refresh, in nanoseconds. */
    FrameTicker(SurfaceView view, DoubleSupplier wantedInterval, LongConsumer onFrameDue) {
        this.view = view;
        this.wantedInterval = wantedInterval;
        this.onFrameDue = onFrameDue;
    }

    void start() {
        refreshesUntilLook = 0;
        pacer.restart();
        Choreographer.getInstance().postFrameCallback(this);
    }

    void stop() {
        Choreographer.getInstance().removeFrameCallback(this);
    }

    /** Call it for each new surface, which knows nothing of what the last was told. */
    void preferFrameRate() {
        Surface surface = view.getHolder().getSurface();
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R && surface != null && surface.isValid()) {
            Api30.preferFrameRate(surface, interval > 0 ? (float) Math.min(1 / interval, 1000) : 0);
        }
    }

    @Override
    public void doFrame(long refreshNanos) {
        Choreographer.getInstance().postFrameCallback(this);
        Display display = view.getDisplay();
        if (--refreshesUntilLook <= 0 && display != null) {
            refreshesUntilLook = REFRESHES_BETWEEN_LOOKS;
            pacer.setDisplay(display.getRefreshRate(), true);
        }
        double wanted = wantedInterval.getAsDouble();
        if (wanted != interval) {
            interval = wanted;
            pacer.setFrameInterval(interval);
            preferFrameRate();
        }
        if (pacer.nanosUntilPresent(refreshNanos) == 0) {
            pacer.presented(refreshNanos, refreshNanos);
            onFrameDue.accept(refreshNanos);
        }
    }
}
