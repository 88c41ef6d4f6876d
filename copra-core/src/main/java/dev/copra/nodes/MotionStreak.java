package dev.copra.nodes;

import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.TriangleMesh;
import dev.copra.math.Color;
import dev.copra.math.internal.Growth;
import dev.copra.math.internal.Require;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Node;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A ribbon that trails behind this node's position, and fades with age. Move it as any node, or have it {@link #follow}
 * another. The trail lies in the parent's space, so leave the streak itself unrotated and unscaled.
 */
public final class MotionStreak extends CanvasNode {
    /** After the updates that move it, or what it follows. */
    private static final int UPDATE_PRIORITY = Integer.MAX_VALUE;

    /** Nearer points, as a share of the width, would make the ribbon twist as its head jitters. */
    private static final float LEAST_STEP = 0.2f;

    private static final int FLOATS = 3;
    private static final int AGE = 2;

    private final TriangleMesh mesh = new TriangleMesh();
    private final float seconds;
    private final float width;
    private @Nullable SpriteFrame frame;
    private @Nullable Node followed;
    private boolean tapered = true;

    /** x, y and age, from the tail to the head. */
    private float[] points = new float[0];

    private int count;

    /**
     * Makes a plain ribbon with soft edges.
     *
     * @param seconds how long each part of the trail lasts
     */
    public MotionStreak(float seconds, float width, Color color) {
        this.seconds = Require.positive(seconds, "seconds");
        this.width = Require.positive(width, "width");
        setColor(color);
        setOpacity(color.alpha());
        // Physics moves nodes later still.
        watchSight(sight -> extend());
    }

    /** Stretches a picture along the ribbon, with its right edge at the head. Null makes it plain again. */
    public void setFrame(@Nullable SpriteFrame picture) {
        getDirector().checkGameThread();
        frame = picture;
    }

    /** Chooses whether the ribbon narrows as it fades, as it does at first. */
    public void setTapered(boolean taper) {
        getDirector().checkGameThread();
        tapered = taper;
    }

    /** Takes on a sibling's position in each frame, or with null stops doing so. */
    public void follow(@Nullable Node sibling) {
        getDirector().checkGameThread();
        followed = sibling;
    }

    /** Removes the trail. Call it when the streak jumps, so that no ribbon joins the two places. */
    public void clear() {
        getDirector().checkGameThread();
        count = 0;
    }

    @Override
    protected void onEnter() {
        scheduleUpdate(UPDATE_PRIORITY);
    }

    @Override
    protected void update(float dt) {
        age(dt);
        extend();
    }

    @Override
    protected void draw(Painter painter) {
        mesh.clear();
        for (int point = 0; point < count && count > 1; point++) {
            addRung(point);
        }
        painter.mesh(frame != null ? frame : getDirector().textures().white().frame(), mesh);
    }

    private void age(float dt) {
        for (int point = 0; point < count; point++) {
            points[point * FLOATS + AGE] += dt;
        }
        int spent = 0;
        while (spent + 1 < count && ageOf(spent + 1) >= seconds) {
            spent++;
        }
        count -= spent;
        System.arraycopy(points, spent * FLOATS, points, 0, count * FLOATS);
        if (count == 1) {
            // A lone point is where the next trail starts, and it was there until the last frame.
            points[AGE] = dt;
        } else if (count > 1 && ageOf(0) > seconds) {
            // The tail slides along its last stretch, rather than jump from point to point.
            float share = (ageOf(0) - seconds) / (ageOf(0) - ageOf(1));
            for (int i = 0; i < FLOATS; i++) {
                points[i] += share * (points[FLOATS + i] - points[i]);
            }
        }
    }

    private void extend() {
        if (followed != null) {
            setPosition(followed.getX(), followed.getY());
        }
        if (count > 0 && distance(count - 1, getX(), getY()) == 0) {
            return;
        }
        // The newest point rides along with the node until it is far enough from the one before to be left behind.
        if (count > 1 && distance(count - 2, x(count - 1), y(count - 1)) < LEAST_STEP * width) {
            count--;
        }
        if (count * FLOATS == points.length) {
            points = Arrays.copyOf(points, Growth.beyond(count) * FLOATS);
        }
        points[count * FLOATS] = getX();
        points[count * FLOATS + 1] = getY();
        points[count++ * FLOATS + AGE] = 0;
    }

    /** Four vertices across the ribbon. Without a picture, the outer two are clear. */
    private void addRung(int point) {
        int before = Math.max(0, point - 1);
        int after = Math.min(count - 1, point + 1);
        float length = distance(before, x(after), y(after));
        float life = Math.max(0, 1 - ageOf(point) / seconds);
        float reach = length == 0 ? 0 : (tapered ? life : 1) * width / 2 / length;
        float leftX = (y(before) - y(after)) * reach;
        float leftY = (x(after) - x(before)) * reach;
        for (int rail = 0; rail < 4; rail++) {
            boolean outer = rail == 0 || rail == 3;
            float side = (rail < 2 ? -1 : 1) * (outer ? 1 : 0.6f);
            int vertex = mesh.addVertex(
                    x(point) - getX() + side * leftX, y(point) - getY() + side * leftY, life, (1 + side) / 2);
            mesh.setColor(vertex, 255, 255, 255, outer && frame == null ? 0 : Math.round(255 * life));
            if (point > 0 && rail > 0) {
                mesh.addTriangle(vertex - 5, vertex - 4, vertex - 1);
                mesh.addTriangle(vertex - 1, vertex - 4, vertex);
            }
        }
    }

    private float distance(int point, float x, float y) {
        float dx = x - x(point);
        float dy = y - y(point);
        return (float) Math.sqrt(dx * dx + dy * dy);
    }

    private float x(int point) {
        return points[point * FLOATS];
    }

    private float y(int point) {
        return points[point * FLOATS + 1];
    }

    private float ageOf(int point) {
        return points[point * FLOATS + AGE];
    }
}
