package dev.copra.time;

/** Something ongoing that can be called off: a timer, a listener, a running action, a playing sound. */
public interface Handle {
    /** Ends it at once. This is safe inside any callback, its own included, and does nothing the second time. */
    void cancel();

    /** Returns false once it has finished or been cancelled. */
    boolean isActive();
}
