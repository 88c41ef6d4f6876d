package dev.copra.math.internal;

/** The one thread that may touch an engine's objects. */
public final class GameThread {
    // Not volatile, since every setter reads it. A thread that sees a stale owner is not the owner either way.
    private Thread owner = Thread.currentThread();

    /** Makes the caller the game thread. The one before must have finished with the game. */
    public void moveHere() {
        owner = Thread.currentThread();
    }

    /** Fails unless the caller is on the game thread. */
    public void check() {
        if (Thread.currentThread() != owner) {
            throw wrongThread();
        }
    }

    private IllegalStateException wrongThread() {
        return new IllegalStateException(
                "Called from thread \"" + Thread.currentThread().getName()
                        + "\", but only the game thread \"" + owner.getName()
                        + "\" may touch the game. Hand the work over with director.post(() -> ...).");
    }
}
