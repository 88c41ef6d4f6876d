package dev.copra.ui;

import dev.copra.math.Direction;
import dev.copra.math.Rect;
import dev.copra.scene.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the control that a player means by a direction. */
final class FocusSearch {
    /** Breaks ties among controls that are equally near, in favour of the one whose edge lines up. */
    private static final float MISALIGNMENT_COST = 0.01f;

    private FocusSearch() {}

    static Rect boundsOf(Node node) {
        return node.getNodeToWorldTransform().apply(new Rect(0, 0, node.getWidth(), node.getHeight()));
    }

    /**
     * Looks in the innermost container first and then further out, so that the focus runs down a column to its end before
     * it crosses to another. Sideways, it keeps to its line if anything is on that.
     */
    static @Nullable Control toward(Direction direction, Control from, List<Control> candidates) {
        Control inLine = direction.x() == 0 ? null : best(direction, from, candidates, null, true);
        if (inLine != null) {
            return inLine;
        }
        for (Widget scope = Widget.around(from); scope != null; scope = Widget.around(scope)) {
            Control found = best(direction, from, candidates, scope, false);
            if (found != null) {
                return found;
            }
        }
        return best(direction, from, candidates, null, false);
    }

    /** Returns the last control in a direction that is in line with one, or that one itself. */
    static Control farthest(Direction direction, Control from, List<Control> candidates) {
        Rect start = boundsOf(from);
        Control farthest = from;
        float most = Float.NEGATIVE_INFINITY;
        for (Control candidate : candidates) {
            float cost = cost(direction, start, boundsOf(candidate), true);
            if (Float.isFinite(cost) && cost > most) {
                most = cost;
                farthest = candidate;
            }
        }
        return farthest;
    }

    static Control nearest(Rect place, List<Control> candidates) {
        Control nearest = candidates.get(0);
        float least = Float.POSITIVE_INFINITY;
        for (Control candidate : candidates) {
            Rect bounds = boundsOf(candidate);
            float distance =
                    Math.abs(bounds.centerX() - place.centerX()) + Math.abs(bounds.centerY() - place.centerY());
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        return nearest;
    }

    private static @Nullable Control best(
            Direction direction, Control from, List<Control> candidates, @Nullable Widget scope, boolean inLineOnly) {
        Rect start = boundsOf(from);
        Control best = null;
        float least = Float.POSITIVE_INFINITY;
        for (Control candidate : candidates) {
            if (candidate != from && (scope == null || scope.holds(candidate))) {
                float cost = cost(direction, start, boundsOf(candidate), inLineOnly);
                if (cost < least) {
                    least = cost;
                    best = candidate;
                }
            }
        }
        return best;
    }

    private static float cost(Direction direction, Rect from, Rect to, boolean inLineOnly) {
        boolean sideways = direction.x() != 0;
        float ahead = switch (direction) {
            case LEFT -> from.x() - to.right();
            case RIGHT -> to.x() - from.right();
            case UP -> to.y() - from.top();
            case DOWN -> from.y() - to.top();
        };
        float aside = sideways
                ? Math.max(to.y() - from.top(), from.y() - to.top())
                : Math.max(to.x() - from.right(), from.x() - to.right());
        // Neighbours may overlap a little, as when one is enlarged.
        float slack = (sideways ? Math.min(from.width(), to.width()) : Math.min(from.height(), to.height())) / 2;
        if (ahead < -slack || (inLineOnly && aside >= 0)) {
            return Float.POSITIVE_INFINITY;
        }
        float misalignment = Math.abs(sideways ? to.top() - from.top() : to.x() - from.x());
        return ahead + Math.max(0, aside) / 2 + MISALIGNMENT_COST * misalignment;
    }
}
