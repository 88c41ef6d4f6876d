package dev.copra.scene;

import dev.copra.time.internal.Task;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A piece of behaviour that any node can take on, through {@link Node#addComponent}. It pauses with its node. */
public abstract class Component {
    private @Nullable Node owner;
    private @Nullable Task updates;
    private boolean enabled = true;
    private boolean entered;

    protected Component() {}

    /**
     * Returns the node that this component is on.
     *
     * @throws IllegalStateException before it is added and after it is removed
     */
    public final Node getOwner() {
        if (owner == null) {
            throw new IllegalStateException(getClass().getName()
                    + " is not on a node. Its owner is there from onAdd until onRemove, and not in its constructor.");
        }
        return owner;
    }

    /** Switches {@link #update} on or off, and with it a camera, a clip, a mask or a shader. */
    public final void setEnabled(boolean enabled) {
        checkThread();
        if (enabled != this.enabled) {
            this.enabled = enabled;
            wakeOrSleep();
            if (owner != null) {
                onPresenceChanged(owner);
            }
        }
    }

    public final boolean isEnabled() {
        return enabled;
    }

    /** Takes this component off its node, if it is on one. */
    public final void removeFromOwner() {
        if (owner == null || updates == null) {
            return;
        }
        owner.stage.checkThread();
        Objects.requireNonNull(owner.behavioursIfAny()).forget(this);
        onPresenceChanged(owner);
        updates.sleep();
        updates = null;
        matchOwner();
        onRemove();
        owner = null;
    }

    /** The component has been put on a node, which {@link #getOwner} now returns. */
    protected void onAdd() {}

    /** The component is on a running node. This follows the node's own {@code onEnter}. */
    protected void onEnter() {}

    /** Runs each frame among the updates of priority 0, with the seconds of game time since the last frame. */
    protected void update(float dt) {}

    /** The node has stopped running, or the component is being removed from a running one. */
    protected void onExit() {}

    /** The component is being taken off its node. */
    protected void onRemove() {}

    /** Throws if this cannot go on a node. */
    void checkOwner(Node node) {}

    /** This has been added to a node, removed from it, or switched on or off. */
    void onPresenceChanged(Node node) {}

    final @Nullable Node ownerIfAny() {
        return owner;
    }

    final void checkThread() {
        if (owner != null) {
            owner.stage.checkThread();
        }
    }

    final void attachTo(Node node) {
        if (owner != null) {
            throw new IllegalArgumentException(getClass().getName() + " is already on " + owner
                    + ". Call removeFromOwner() on it first, or make another.");
        }
        checkOwner(node);
        Task task = new Task() {
            @Override
            protected void tick(float seconds) {
                update(seconds);
            }
        };
        owner = node;
        updates = task;
        node.stage.scheduler.updates(node.isOnRealTime()).admit(task, enabled && node.isLive());
    }

    final void wakeOrSleep() {
        if (owner != null && updates != null) {
            owner.stage.scheduler.updates(owner.isOnRealTime()).setAwake(updates, enabled && owner.isLive());
        }
    }

    /** Enters or exits, if that is what it takes to match the owner. */
    final void matchOwner() {
        boolean running = owner != null && updates != null && owner.isRunning();
        if (running != entered) {
            entered = running;
            if (running) {
                onEnter();
            } else {
                onExit();
            }
        }
    }
}
