package dev.copra.scene;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Vec2;
import dev.copra.time.Handle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A registered listener: the means to change or remove it. */
public final class Listener implements Handle {
    final @Nullable Node node;
    final long arrival;
    int priority;
    boolean swallowing;
    boolean intercepting;

    /** A bit for the index of each touch that this listener is owed an end or a cancel for. */
    int heldTouches;

    /** The place in its list's members, or -1 while it is not registered. */
    int memberIndex = -1;

    private final ListenerList list;
    private @Nullable Object callback;
    private boolean enabled = true;

    Listener(ListenerList list, @Nullable Node node, int priority, long arrival, Object callback) {
        this.list = list;
        this.node = node;
        this.priority = priority;
        this.arrival = arrival;
        this.callback = callback;
    }

    /** Switches the listener off or on. Touches that it has claimed are cancelled. */
    public Listener setEnabled(boolean enabled) {
        list.stage.checkThread();
        this.enabled = enabled;
        list.stage.touches.cancelUnheard();
        return this;
    }

    public boolean isEnabled() {
        return enabled;
    }

    /** Keeps the touches that this listener claims from every later listener. It applies to a {@link TouchListener}. */
    public Listener setSwallowing(boolean swallowing) {
        list.stage.checkThread();
        this.swallowing = swallowing;
        return this;
    }

    /**
     * Lets this listener hear the touches that are swallowed on its own node or within it, so that it can take them over.
     * If it swallows too, the other listeners of its node still hear. It applies to a node's {@link TouchListener}.
     */
    public Listener setIntercepting(boolean intercepting) {
        list.stage.checkThread();
        this.intercepting = intercepting;
        return this;
    }

    /** Returns where a touch that is being heard is in the screen's space, before any camera has restated it. */
    public Vec2 screenPositionOf(Touch touch) {
        list.stage.checkThread();
        return list.stage.touches.positionOf(touch);
    }

    /**
     * Takes a touch away from every other listener for the rest of its life, as a scroll view does once a press has
     * become a drag. Those that had claimed it hear it cancelled.
     */
    public void takeOver(Touch touch) {
        list.stage.checkThread();
        list.stage.touches.takeOver(this, touch.index());
    }

    /**
     * Changes a fixed priority, from the next event on.
     *
     * @throws IllegalStateException if the listener is on a node, whose place in the scene is its priority
     */
    public Listener setPriority(int priority) {
        list.stage.checkThread();
        if (node != null) {
            throw new IllegalStateException("This listener takes its turn from " + node
                    + ". Change that node's z order, or listen through director.events() with a priority.");
        }
        this.priority = EventDispatcher.checkPriority(priority);
        list.invalidateOrder();
        return this;
    }

    /** Removes the listener. It is not called again, not even to end a touch. */
    @Override
    public void cancel() {
        list.stage.checkThread();
        if (callback == null) {
            return;
        }
        callback = null;
        unregister();
        if (node != null) {
            Objects.requireNonNull(node.behavioursIfAny()).forget(this);
        }
        list.stage.touches.cancelUnheard();
    }

    @Override
    public boolean isActive() {
        return callback != null;
    }

    /** Tells whether an event should reach this listener now. */
    boolean isHearing() {
        return enabled && memberIndex >= 0 && (node == null || node.isLive() || list.reachesPaused);
    }

    /** Returns the callback, or null once the listener has been removed. */
    @Nullable
    Object callback() {
        return callback;
    }

    /** Tells whether a touch reaches this listener although another has swallowed it. */
    boolean hearsDespite(Listener swallower) {
        if (!intercepting) {
            return swallower.intercepting && node != null && node == swallower.node;
        }
        Node within = swallower.node;
        while (within != null && within != node) {
            within = within.parent;
        }
        return within != null;
    }

    boolean isIn(ListenerList other) {
        return list == other;
    }

    void register() {
        if (memberIndex < 0) {
            list.add(this);
        }
    }

    void unregister() {
        if (memberIndex >= 0) {
            list.remove(this);
        }
    }
}
