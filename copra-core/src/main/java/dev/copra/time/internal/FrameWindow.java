package dev.copra.time.internal;

import dev.copra.time.FixedSteps;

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

    /** The steps of one simulation. */
    public final class Steps implements FixedSteps {
        private long dueFrame = -1;
        private long firstUnseenFrame;

        @Override
        public void beginFrame() {
            if (dueFrame < current) {
                // What was pressed during a pause was not meant for these steps.
                firstUnseenFrame = current;
            }
            dueFrame = current + 1;
        }

        @Override
        public void beginStep() {
            first = firstUnseenFrame;
        }

        @Override
        public void endStep() {
            first = current;
            firstUnseenFrame = current + 1;
        }
    }
}
