package dev.copra.gestures;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A drag at one moment.
 *
 * @param node what is being dragged
 * @param home the position that it was picked up from
 * @param finger in the screen's space: see {@link Node#convertFromScreenSpace}
 * @param target the node of the {@link DropTarget} that it is over, or null
 */
public record Drag(
        Node node, Vec2 home, Vec2 finger, @Nullable Node target) {}
