package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.IntList;

/**
 * Every quad on screen, each in a slot that is its own until freed. A quad is a parallelogram in the space of a
 * {@linkplain GroupStore group}: a centre and two edge vectors, which cover rotation, scale, skew and flips alike.
 *
 * <p>The record is split over three tables by how often the parts change, so a moving sprite uploads eight bytes.
 */
public final class QuadStore {
    /** x, y. */
    private final Table centers = new Table(2);

    /** The bottom edge from left to right (x, y), and the left edge from bottom to top (x, y). */
    private final Table edges = new Table(4);

    /** Colour; top-left texel; bottom-right texel; group and, in the lowest bit, whether the quad adds light. */
    private final Table looks = new Table(4);

    private final IntList freeSlots = new IntList();

    /** Returns a slot, whose record is undefined until every part has been set. */
    public int allocate() {
        if (!freeSlots.isEmpty()) {
            return freeSlots.removeLast();
        }
        centers.extend();
        edges.extend();
        looks.extend();
        return centers.size() - 1;
    }

    public void free(int slot) {
        freeSlots.add(slot);
    }

    public void setCenter(int slot, float x, float y) {
        int[] words = centers.words;
        words[slot * 2] = Float.floatToRawIntBits(x);
        words[slot * 2 + 1] = Float.floatToRawIntBits(y);
        centers.markChanged(slot);
    }

    /** Places the quad by a point on it, given as fractions of its edges from the centre. Set the edges first. */
    public void setPoint(int slot, float alongBottom, float alongLeft, float x, float y) {
        int at = slot * 4;
        setCenter(
                slot,
                x - edges.floatAt(at) * alongBottom - edges.floatAt(at + 2) * alongLeft,
                y - edges.floatAt(at + 1) * alongBottom - edges.floatAt(at + 3) * alongLeft);
    }

    public void setEdges(int slot, float bottomX, float bottomY, float leftX, float leftY) {
        int[] words = edges.words;
        words[slot * 4] = Float.floatToRawIntBits(bottomX);
        words[slot * 4 + 1] = Float.floatToRawIntBits(bottomY);
        words[slot * 4 + 2] = Float.floatToRawIntBits(leftX);
        words[slot * 4 + 3] = Float.floatToRawIntBits(leftY);
        edges.markChanged(slot);
    }

    public void setColor(int slot, int rgba) {
        looks.words[slot * 4] = rgba;
        looks.markChanged(slot);
    }

    public void setFrame(int slot, SpriteFrame frame, boolean flipX, boolean flipY) {
        int left = frame.x();
        int right = left + frame.width();
        int top = frame.y();
        int bottom = top + frame.height();
        looks.words[slot * 4 + 1] = (flipX ? right : left) | (flipY ? bottom : top) << 16;
        looks.words[slot * 4 + 2] = (flipX ? left : right) | (flipY ? top : bottom) << 16;
        looks.markChanged(slot);
    }

    public void setGroup(int slot, int group, BlendMode blend) {
        looks.words[slot * 4 + 3] = GroupStore.reference(group, blend);
        looks.markChanged(slot);
    }

    /** Sets every part of an upright quad that is not flipped, given by its centre and size. */
    public void setUpright(
            int slot,
            SpriteFrame frame,
            float x,
            float y,
            float width,
            float height,
            int rgba,
            int group,
            BlendMode blend) {
        setCenter(slot, x, y);
        setEdges(slot, width, 0, 0, height);
        int[] words = looks.words;
        int topLeft = frame.x() | frame.y() << 16;
        words[slot * 4] = rgba;
        words[slot * 4 + 1] = topLeft;
        words[slot * 4 + 2] = topLeft + (frame.width() | frame.height() << 16);
        words[slot * 4 + 3] = GroupStore.reference(group, blend);
        looks.markChanged(slot);
    }

    /** Tells whether a point in a quad's group is on the quad, or within {@code reach} of its edges. */
    public boolean covers(int slot, float x, float y, float reach) {
        float area = areaOf(slot);
        float offsetX = x - centers.floatAt(slot * 2);
        float offsetY = y - centers.floatAt(slot * 2 + 1);
        for (int at = slot * 4; at < slot * 4 + 4; at += 2) {
            float edgeX = edges.floatAt(at);
            float edgeY = edges.floatAt(at + 1);
            double length = Math.sqrt((double) edgeX * edgeX + (double) edgeY * edgeY);
            if (Math.abs(edgeX * offsetY - edgeY * offsetX) > area / 2 + reach * length) {
                return false;
            }
        }
        return area > 0;
    }

    /** Finds the upright box around a quad in its group's space, and returns false if the quad is empty. */
    public boolean findBox(int slot, Box out) {
        int at = slot * 4;
        float x = centers.floatAt(slot * 2);
        float y = centers.floatAt(slot * 2 + 1);
        float across = (Math.abs(edges.floatAt(at)) + Math.abs(edges.floatAt(at + 2))) / 2;
        float up = (Math.abs(edges.floatAt(at + 1)) + Math.abs(edges.floatAt(at + 3))) / 2;
        out.set(x - across, y - up, x + across, y + up);
        return areaOf(slot) > 0;
    }

    /** Returns a quad's area in its group's space. */
    float areaOf(int slot) {
        int at = slot * 4;
        return Math.abs(edges.floatAt(at) * edges.floatAt(at + 3) - edges.floatAt(at + 1) * edges.floatAt(at + 2));
    }

    int groupOf(int slot) {
        return looks.words[slot * 4 + 3] >>> 1;
    }

    public Table centers() {
        return centers;
    }

    public Table edges() {
        return edges;
    }

    public Table looks() {
        return looks;
    }
}
