package dev.copra.scene;

import dev.copra.graphics.internal.Section;
import dev.copra.math.Rect;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts off what its node and the node's children draw outside a rectangle, which moves and turns with the node. What is
 * cut off cannot be tapped. An upright clip costs only a draw call.
 */
public final class Clip extends DrawModifier {
    private final Section.Clipped section = new Section.Clipped();
    private @Nullable Rect rect;

    /** Clips to the node's content size, as that changes. */
    public Clip() {}

    /** Clips to a rectangle in the node's own space. */
    public Clip(Rect rect) {
        this.rect = Objects.requireNonNull(rect, "rect");
    }

    /** Sets the rectangle in the node's own space, or with null goes back to its content size. */
    public void setRect(@Nullable Rect newRect) {
        checkThread();
        rect = newRect;
    }

    public @Nullable Rect getRect() {
        return rect;
    }

    @Override
    Section section() {
        return section;
    }

    @Override
    void refresh(Node node) {
        if (rect == null) {
            section.box.set(0, 0, node.getWidth(), node.getHeight());
        } else {
            section.box.set(rect);
        }
    }

    @Override
    boolean hides(float x, float y) {
        refresh(getOwner());
        return !section.box.contains(x, y);
    }
}
