package dev.copra.time.internal;

/**
 * Numbers the frames, and knows which of them the running code has yet to see the input of. That is the current frame,
 * except in a fixed step, which may follow several frames that had none, or be the second of its frame.
 */
public final class FrameWindow {
    private long current;
    private long first;
    private boolean underWay;

    public void beginFrame() {
        underWay = true;
    }

    public void endFrame() {
        underWay = false;
        first = ++current;
    }

    /** Returns the next frame that has not begun. Only that one is sure to show every update what happens now. */
    public long nextWhole() {
        return underWay ? current + 1 : current;
    }

    public boolean covers(long frame) {
        return frame >= first && frame <= current;
    }

    long current() {
        return current;
    }

    void openFrom(long frame) {
        first = frame;
    }
}
