package dev.copra.math.internal;

/** The one thread that may touch an engine's objects. */
public final class GameThread {
    private final Thread owner = Thread.currentThread();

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
