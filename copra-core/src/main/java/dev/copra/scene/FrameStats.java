package dev.copra.scene;

import dev.copra.graphics.internal.Renderer;
import dev.copra.platform.internal.Readings;

/** What frames cost. In a replay, a game that asks is given the figures of the recorded run. */
public final class FrameStats {
    private static final double WINDOW_SECONDS = 0.5;

    private final Readings readings;
    private long frameCount;
    private float framesPerSecond;
    private float frameMillis;
    private int drawCalls;
    private int quads;
    private long uploadedBytes;

    private int windowFrames;
    private long windowNanos;
    private long windowBusyNanos;

    FrameStats(Readings readings) {
        this.readings = readings;
    }

    /** Returns how many frames have ended. Drawing one again, as for a screenshot, does not count. */
    public long frameCount() {
        return frameCount;
    }

    /** Returns the frame rate, averaged over about half a second. */
    public float framesPerSecond() {
        return framesPerSecond;
    }

    /** Returns the time that a frame's work takes on the game thread, without the wait for the screen, so averaged. */
    public float frameMillis() {
        return Float.intBitsToFloat((int) readings.take(Readings.Kind.FRAME_MILLIS, Float.floatToIntBits(frameMillis)));
    }

    /** Returns the draw calls of the latest frame. */
    public int drawCalls() {
        return (int) readings.take(Readings.Kind.DRAW_CALLS, drawCalls);
    }

    /** Returns the sprites, letters and other quads sent to be drawn in the latest frame, after culling. */
    public int quads() {
        return quads;
    }

    /** Returns the bytes that the latest frame sent to the GPU. */
    public long uploadedBytes() {
        return readings.take(Readings.Kind.UPLOADED_BYTES, uploadedBytes);
    }

    void recordDrawing(Renderer renderer, int quadCount) {
        drawCalls = renderer.drawCalls();
        uploadedBytes = renderer.uploadedBytes();
        quads = quadCount;
    }

    void recordTiming(long intervalNanos, long busyNanos) {
        frameCount++;
        if (intervalNanos == 0) {
            // The first frame, or the first after a pause, which says nothing of the rate.
            return;
        }
        windowFrames++;
        windowNanos += intervalNanos;
        windowBusyNanos += busyNanos;
        if (windowNanos >= WINDOW_SECONDS * 1e9) {
            framesPerSecond = (float) (windowFrames * 1e9 / windowNanos);
            frameMillis = (float) (windowBusyNanos / 1e6 / windowFrames);
            windowFrames = 0;
            windowNanos = 0;
            windowBusyNanos = 0;
        }
    }
}
