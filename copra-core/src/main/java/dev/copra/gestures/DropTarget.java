package dev.copra.gestures;

import dev.copra.math.Vec2;
import dev.copra.math.internal.Require;
import dev.copra.scene.Component;
import dev.copra.scene.Listener;
import dev.copra.scene.Node;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes its node a place to drop a {@link Draggable} on, from under any camera. A drag is over the frontmost willing
 * target at the finger, or failing that at the middle of what is dragged. What a clip hides does not count.
 */
public final class DropTarget extends Component {
    /** Keeps a point that is moved onto the edge from rounding to just outside. */
    private static final float INSET = 0.01f;

    Consumer<Drag> onDrop = drag -> {};
    Consumer<Drag> onHover = drag -> {};
    Consumer<Drag> onLeave = drag -> {};

    private Predicate<Node> accepts = node -> true;
    private @Nullable Listener listener;
    private float margin;

    public DropTarget() {}

    /** Takes only the dragged nodes that pass this test. To the rest the target is not there. */
    public DropTarget setFilter(Predicate<Node> test) {
        accepts = Objects.requireNonNull(test, "test");
        return this;
    }

    /** Also takes drops that miss by up to this far, in the node's own units. The nearest target wins. */
    public DropTarget setMargin(float newMargin) {
        margin = Require.notNegative(newMargin, "margin");
        return this;
    }

    /** Calls back for a drop. The dragged node stays where it was let go, for the callback to place or remove. */
    public DropTarget onDrop(Consumer<Drag> callback) {
        onDrop = Objects.requireNonNull(callback, "callback");
        return this;
    }

    /** Calls back when a drag arrives over the target, as to light it up. */
    public DropTarget onHover(Consumer<Drag> callback) {
        onHover = Objects.requireNonNull(callback, "callback");
        return this;
    }

    /** Calls back once for each hover: when the drag moves on or is cancelled, or just before the drop. */
    public DropTarget onLeave(Consumer<Drag> callback) {
        onLeave = Objects.requireNonNull(callback, "callback");
        return this;
    }

    @Override
    protected void onAdd() {
        listener = getOwner().on(Search.class, this::answer);
    }

    @Override
    protected void onRemove() {
        Objects.requireNonNull(listener).cancel();
    }

    /** Returns the target that would take a node at a point of the screen, or null. */
    static @Nullable DropTarget at(Vec2 onScreen, Node dragged) {
        var search = new Search(onScreen, dragged);
        dragged.getDirector().events().dispatch(search);
        return search.best;
    }

    private void answer(Search search) {
        Node node = getOwner();
        Vec2 local = node.convertFromScreenSpace(search.onScreen.x(), search.onScreen.y());
        if (local == null || !isEnabled() || isWithin(node, search.dragged)) {
            return;
        }
        var nearest = new Vec2(
                Math.max(INSET, Math.min(node.getWidth() - INSET, local.x())),
                Math.max(INSET, Math.min(node.getHeight() - INSET, local.y())));
        float distance = nearest.distanceTo(local);
        Vec2 inWorld = node.convertToWorldSpace(nearest.x(), nearest.y());
        if (distance <= margin + 2 * INSET
                && distance < search.distance
                && node.isHitAt(inWorld.x(), inWorld.y())
                && accepts.test(search.dragged)) {
            search.best = this;
            search.distance = distance;
        }
    }

    private static boolean isWithin(@Nullable Node node, Node outer) {
        return node != null && (node == outer || isWithin(node.getParent(), outer));
    }

    /** Sent as an event, which is what reaches the running targets from front to back. */
    private static final class Search {
        final Vec2 onScreen;
        final Node dragged;
        float distance = Float.POSITIVE_INFINITY;

        @Nullable
        DropTarget best;

        Search(Vec2 onScreen, Node dragged) {
            this.onScreen = onScreen;
            this.dragged = dragged;
        }
    }
}
