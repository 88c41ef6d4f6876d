package dev.copra.scene;

import dev.copra.graphics.internal.Section;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out what can be seen of one node after another. */
final class MeasuredSight implements Sight {
    private final List<Box> boxes = new ArrayList<>();
    private final Matrix outwards = new Matrix();
    private final Matrix inwards = new Matrix();
    private final Matrix local = new Matrix();
    private int views;
    private float pixelsPerUnit;

    /** The area of the one view that there is without cameras, until someone asks for its box. Most never do. */
    private final Box pendingArea = new Box();

    private boolean pending;

    /**
     * Measures a node, and returns false if nothing of it is drawn.
     *
     * @param top the node that is being drawn on its own, visible or not, or null for the screen
     * @param area what the screen or the texture shows, in the space around the top
     */
    boolean measure(Node node, @Nullable Node top, Box area, float areaPixelsPerUnit) {
        views = 0;
        pending = false;
        outwards.set(1, 0, 0, 1, 0, 0);
        Node above = node;
        boolean atTop = false;
        while (above != null && !atTop) {
            atTop = above == top;
            if (!atTop && !above.isVisible()) {
                return false;
            }
            if (Wrapping.hasCameras(above)) {
                passCameras(Wrapping.of(above));
            }
            outwards.then(above.localMatrix(local));
            above = above.parent;
        }
        pixelsPerUnit = outwards.stretch() * areaPixelsPerUnit;
        if (views == 0) {
            pendingArea.set(area);
            pending = outwards.isInvertible();
        }
        return viewCount() > 0 && pixelsPerUnit > 0 && (atTop || top == null);
    }

    @Override
    public int viewCount() {
        return pending ? 1 : views;
    }

    @Override
    public float left(int view) {
        return box(view).left;
    }

    @Override
    public float bottom(int view) {
        return box(view).bottom;
    }

    @Override
    public float right(int view) {
        return box(view).right;
    }

    @Override
    public float top(int view) {
        return box(view).top;
    }

    @Override
    public float pixelsPerUnit() {
        return pixelsPerUnit;
    }

    /** The nearest cameras decide what is seen. Those further out can only magnify it. */
    private void passCameras(Wrapping wrapping) {
        boolean nearest = views == 0;
        for (int i = 0; nearest && i < wrapping.cameras.size(); i++) {
            Section.Lens lens = wrapping.cameras.get(i).focus();
            inwards.set(outwards);
            inwards.then(lens.transform);
            addView(lens.viewport);
        }
        outwards.then(wrapping.closestCamera().focus().transform);
    }

    /** Adds the box that {@link #inwards}, as it stands, takes to an area. */
    private void addView(Box area) {
        if (inwards.invert()) {
            if (views == boxes.size()) {
                boxes.add(new Box());
            }
            boxes.get(views).set(area);
            boxes.get(views++).transform(inwards);
        }
    }

    private Box box(int view) {
        if (pending) {
            pending = false;
            inwards.set(outwards);
            addView(pendingArea);
        }
        return boxes.get(Objects.checkIndex(view, views));
    }
}
