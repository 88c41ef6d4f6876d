package dev.copra.gestures;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a finger or the mouse carry its node, in front of its siblings, and drop it on a {@link DropTarget}. Several
 * nodes can be carried at once, each by one finger. Every pick-up ends in exactly one drop or miss.
 */
public final class Draggable extends Gesture {
    private static final double GLIDE_SECONDS = 0.25;

    /** When a finger on the node picks it up. */
    public enum Start {
        /** As it comes down, which suits small children. The node then hears no taps. */
        AT_ONCE,
        /** When it moves, so that a tap is still a tap. */
        ON_MOVE,
        /** When it has rested for half a second, so that a list which the node is in can still be scrolled. */
        ON_HOLD
    }

    private Start start = Start.ON_MOVE;
    private boolean returnsHome = true;
    private @Nullable Rect bounds;
    private @Nullable Supplier<? extends Node> standIns;
    private Consumer<Drag> onPickUp = drag -> {};
    private Consumer<Drag> onMove = drag -> {};
    private Consumer<Drag> onDrop = drag -> {};
    private Consumer<Drag> onMiss = drag -> {};
    private @Nullable Carry carry;
    private @Nullable Glide glide;

    private record Glide(Node node, Vec2 from, Vec2 home, double startTime) {}

    public Draggable() {
        super(true);
    }

    /** It is {@link Start#ON_MOVE} at first. */
    public Draggable setStart(Start newStart) {
        start = Objects.requireNonNull(newStart, "start");
        return this;
    }

    /** Says whether a node that misses glides back to where it was picked up, as at first, or stays where it is. */
    public Draggable setReturnsHome(boolean returns) {
        returnsHome = returns;
        return this;
    }

    /** Keeps the node's position within a rectangle of its parent's space. One with no height makes a rail. */
    public Draggable setBounds(@Nullable Rect newBounds) {
        bounds = newBounds;
        return this;
    }

    /**
     * Leaves the node where it is, and carries a new one in its place on the Director's overlay, positioned at the
     * finger. That is the way to drag out of a clip, a scroll view or a layout.
     */
    public Draggable setStandIn(@Nullable Supplier<? extends Node> maker) {
        standIns = maker;
        return this;
    }

    public Draggable onPickUp(Consumer<Drag> callback) {
        onPickUp = Objects.requireNonNull(callback, "callback");
        return this;
    }

    public Draggable onMove(Consumer<Drag> callback) {
        onMove = Objects.requireNonNull(callback, "callback");
        return this;
    }

    /** Calls back when the node is let go over a target, just before the target hears of it. */
    public Draggable onDrop(Consumer<Drag> callback) {
        onDrop = Objects.requireNonNull(callback, "callback");
        return this;
    }

    /** Calls back when the node is let go anywhere else, or the drag is cancelled. */
    public Draggable onMiss(Consumer<Drag> callback) {
        onMiss = Objects.requireNonNull(callback, "callback");
        return this;
    }

    public boolean isDragging() {
        return carry != null;
    }

    @Override
    void onDown(Finger finger) {
        if (carry == null && start == Start.AT_ONCE) {
            pickUp(finger);
        }
    }

    @Override
    void onMoved(Finger finger) {
        if (carry == null && start == Start.ON_MOVE && finger.strayed) {
            pickUp(finger);
        }
        Carry moved = carry;
        if (moved != null && moved.finger == finger) {
            keepUp(moved);
            if (carry == moved) {
                onMove.accept(moved.snapshot());
            }
        }
    }

    @Override
    void onGone(Finger finger, boolean lifted) {
        Carry ending = carry;
        if (ending == null || ending.finger != finger) {
            return;
        }
        carry = null;
        // Fingers that rested on the node meanwhile have no hold on it: it has moved from under them.
        fingers.clear();
        Drag last = ending.snapshot();
        DropTarget target = null;
        if (lifted) {
            ending.follow(bounds);
            target = ending.findTarget();
        }
        var drag = new Drag(last.node(), last.home(), last.finger(), target == null ? null : target.getOwner());
        if (target == null && returnsHome && standIns == null) {
            glide = new Glide(drag.node(), drag.node().getPosition(), drag.home(), now());
        }
        ending.putDown();
        if (target == null) {
            onMiss.accept(drag);
        } else {
            onDrop.accept(drag);
            target.onDrop.accept(drag);
        }
    }

    @Override
    boolean onFrame() {
        if (carry != null) {
            keepUp(carry);
        } else if (start == Start.ON_HOLD && !fingers.isEmpty()) {
            Finger finger = fingers.get(0);
            if (!finger.strayed && now() - finger.downTime >= LongPress.USUAL_SECONDS) {
                pickUp(finger);
            }
        }
        if (glide != null) {
            float left = (float) Math.max(0, 1 - (now() - glide.startTime) / GLIDE_SECONDS);
            glide.node.setPosition(glide.home.plus(glide.from.minus(glide.home).times(left * left * left)));
            glide = left > 0 ? glide : null;
        }
        return glide != null;
    }

    @Override
    void onAbandoned() {
        if (glide != null) {
            glide.node.setPosition(glide.home);
            glide = null;
        }
    }

    private void pickUp(Finger finger) {
        Node node = getOwner();
        takeOver(finger);
        if (!fingers.contains(finger)) {
            return; // A listener that lost the touch has removed the node.
        }
        // Caught on its way back, it still belongs where it was going.
        Vec2 home = glide == null ? node.getPosition() : glide.home;
        glide = null;
        carry = new Carry(node, standIns == null ? null : standIns.get(), finger, home);
        carry.follow(bounds);
        onPickUp.accept(carry.snapshot());
    }

    /** It runs each frame too, because cameras and targets move under a finger that does not. */
    private void keepUp(Carry current) {
        current.follow(bounds);
        DropTarget target = current.findTarget();
        Node targetNode = target == null ? null : target.getOwner();
        if (current.leaveUnless(target) && carry == current && target != null && targetNode != null) {
            current.hover(target, targetNode);
        }
    }
}
