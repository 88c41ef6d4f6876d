package dev.copra.gestures;

import dev.copra.input.MouseScrolled;
import dev.copra.math.Vec2;
import dev.copra.scene.Listener;
import dev.copra.scene.Node;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears two fingers on the node spread, turn and slide. A further finger waits to take the place of one that lifts. */
public final class Pinch extends Gesture {
    private static final double ZOOM_PER_NOTCH = 1.15;

    /**
     * What the fingers have done since the previous change. Positions are in the screen's space, so they hold still
     * while the pinch steers a camera.
     *
     * @param scale the factor by which they have spread
     * @param degrees how far they have turned, clockwise
     * @param center the point between them
     * @param slide how far that point has moved
     */
    public record Change(float scale, float degrees, Vec2 center, Vec2 slide) {
        /** Scales, turns and moves a node, so that the parts of it under the fingers stay there. */
        public void applyTo(Node node) {
            Node parent = node.getParent();
            Vec2 held = node.convertFromScreenSpace(center.x() - slide.x(), center.y() - slide.y());
            node.setScale(node.getScaleX() * scale, node.getScaleY() * scale);
            node.setRotation(node.getRotation() + degrees);
            Vec2 wanted = parent == null ? center : parent.convertFromScreenSpace(center.x(), center.y());
            if (held != null && wanted != null) {
                Vec2 reached = node.getNodeToParentTransform().apply(held.x(), held.y());
                node.setPosition(node.getPosition().plus(wanted.minus(reached)));
            }
        }
    }

    private final Consumer<Change> onChange;
    private Runnable onEnd = () -> {};
    private @Nullable Listener wheel;
    private boolean wheelZooms;
    private boolean pinching;

    // The two fingers at the previous change: from the first to the second in points, and their middle on the screen.
    private Vec2 span = Vec2.ZERO;
    private Vec2 center = Vec2.ZERO;

    public Pinch(Consumer<Change> onChange) {
        super(false);
        this.onChange = Objects.requireNonNull(onChange, "onChange");
    }

    /** Calls back when a pinch is over, because fewer than two fingers are left. */
    public Pinch onEnd(Runnable callback) {
        onEnd = Objects.requireNonNull(callback, "callback");
        return this;
    }

    /** Makes each turn of the mouse wheel over the node a small pinch, for players who have no touch screen. */
    public Pinch setWheelZooms(boolean zooms) {
        wheelZooms = zooms;
        return this;
    }

    @Override
    protected void onAdd() {
        wheel = getOwner().on(MouseScrolled.class, this::zoom);
    }

    @Override
    protected void onRemove() {
        Objects.requireNonNull(wheel).cancel();
    }

    @Override
    void onDown(Finger finger) {
        if (fingers.size() == 2) {
            measure();
        }
    }

    @Override
    void onMoved(Finger finger) {
        if (fingers.size() < 2 || fingers.indexOf(finger) > 1 || !(pinching || finger.strayed)) {
            return;
        }
        pinching = true;
        Vec2 oldSpan = span;
        Vec2 oldCenter = center;
        measure();
        // Fingers in one place have no direction, and a factor of 0 could never be undone.
        boolean apart = oldSpan.length() >= 1 && span.length() >= 1;
        var change = new Change(
                apart ? span.length() / oldSpan.length() : 1,
                apart ? clockwiseDegrees(oldSpan, span) : 0,
                center,
                center.minus(oldCenter));
        Finger other = fingers.get(1 - fingers.indexOf(finger));
        takeOver(finger);
        takeOver(other);
        onChange.accept(change);
    }

    @Override
    void onGone(Finger finger, boolean lifted) {
        if (fingers.size() >= 2) {
            measure();
        } else if (pinching) {
            pinching = false;
            onEnd.run();
        }
    }

    private void measure() {
        Finger first = fingers.get(0);
        Finger second = fingers.get(1);
        span = second.point.minus(first.point);
        center = first.onScreen.plus(second.onScreen).times(0.5f);
    }

    private void zoom(MouseScrolled turn) {
        Node node = getOwner();
        if (wheelZooms && isEnabled() && turn.amountY() != 0 && node.isHitAt(turn.x(), turn.y())) {
            Vec2 local = node.convertToNodeSpace(turn.x(), turn.y());
            Vec2 pointer = node.convertToScreenSpace(local.x(), local.y());
            node.getDirector().events().stopPropagation();
            onChange.accept(new Change((float) Math.pow(ZOOM_PER_NOTCH, turn.amountY()), 0, pointer, Vec2.ZERO));
            onEnd.run();
        }
    }

    private static float clockwiseDegrees(Vec2 from, Vec2 to) {
        float cross = from.y() * to.x() - from.x() * to.y();
        return (float) Math.toDegrees(Math.atan2(cross, from.x() * to.x() + from.y() * to.y()));
    }
}
