package dev.copra.input;

/**
 * Hears touches one by one. Each touch that it claims finishes with exactly one end or cancel, unless the listener
 * itself is removed first.
 */
@FunctionalInterface
public interface TouchListener {
    /** Returns true to claim the touch, and so to hear the rest of it. */
    boolean onTouchBegan(Touch touch);

    default void onTouchMoved(Touch touch) {}

    default void onTouchEnded(Touch touch) {}

    /** The touch was taken away: by the system, a lost focus, a transition, or the node pausing or leaving the scene. */
    default void onTouchCancelled(Touch touch) {}
}
