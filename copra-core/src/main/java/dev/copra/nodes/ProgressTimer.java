package dev.copra.nodes;

import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.TriangleMesh;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Require;
import dev.copra.scene.CanvasNode;
import java.util.Objects;

/**
 * Shows part of a picture, as a health bar or a cool-down dial does. It is anchored at its centre, and is as large as its
 * frame unless given a content size. Animate it with {@code Actions.progressTo}.
 */
public final class ProgressTimer extends CanvasNode {
    /** How the picture is uncovered, starting from the {@linkplain #setMidpoint midpoint}. */
    public enum Sweep {
        /** Like a clock's hand, from straight up. */
        CLOCKWISE,
        COUNTERCLOCKWISE,
        /** A bar that grows from the left, unless the midpoint is moved. */
        HORIZONTAL,
        /** A bar that grows from the bottom, unless the midpoint is moved. */
        VERTICAL,
        /** A rectangle that grows from the middle, unless the midpoint is moved. */
        BOTH
    }

    private final TriangleMesh mesh = new TriangleMesh();
    private final Matrix hand = new Matrix();
    private final Sweep sweep;
    private SpriteFrame frame;
    private float progress;
    private float middleU;
    private float middleV;
    private float pixelsPerUnit = 1;

    /** Makes a timer that shows nothing yet. */
    public ProgressTimer(SpriteFrame frame, Sweep sweep) {
        this.frame = Objects.requireNonNull(frame, "frame");
        this.sweep = Objects.requireNonNull(sweep, "sweep");
        middleU = sweep == Sweep.HORIZONTAL ? 0 : 0.5f;
        middleV = sweep == Sweep.VERTICAL ? 0 : 0.5f;
        setContentSize(frame.size().width(), frame.size().height());
        setAnchorPoint(0.5f, 0.5f);
        watchSight(sight -> pixelsPerUnit = sight.pixelsPerUnit());
    }

    /** Sets how much is shown, from 0 to 1. A value beyond those counts as the nearer. */
    public void setProgress(float share) {
        getDirector().checkGameThread();
        progress = Math.max(0, Math.min(1, Require.finite(share, "progress")));
    }

    public float getProgress() {
        return progress;
    }

    /** Changes the picture, and keeps the size. */
    public void setFrame(SpriteFrame newFrame) {
        getDirector().checkGameThread();
        frame = Objects.requireNonNull(newFrame, "frame");
    }

    public SpriteFrame getFrame() {
        return frame;
    }

    /** Sets the point that a hand turns about or a bar grows from, as fractions of the size from the bottom left. */
    public void setMidpoint(float fractionX, float fractionY) {
        getDirector().checkGameThread();
        Require.within(0, 1, fractionX, "The midpoint's x");
        middleV = Require.within(0, 1, fractionY, "The midpoint's y");
        middleU = fractionX;
    }

    public Vec2 getMidpoint() {
        return new Vec2(middleU, middleV);
    }

    @Override
    protected void draw(Painter painter) {
        if (progress == 0 || getWidth() == 0 || getHeight() == 0) {
            return;
        }
        mesh.clear();
        if (progress < 1 && (sweep == Sweep.CLOCKWISE || sweep == Sweep.COUNTERCLOCKWISE)) {
            addDial(sweep == Sweep.CLOCKWISE ? 1 : -1);
        } else {
            addBar(sweep == Sweep.VERTICAL ? 1 : progress, sweep == Sweep.HORIZONTAL ? 1 : progress);
        }
        painter.mesh(frame, mesh);
    }

    private void addBar(float across, float up) {
        float left = middleU * (1 - across);
        float bottom = middleV * (1 - up);
        addVertex(left, bottom);
        addVertex(left + across, bottom);
        addVertex(left, bottom + up);
        addVertex(left + across, bottom + up);
        mesh.addTriangle(0, 1, 2);
        mesh.addTriangle(2, 1, 3);
    }

    /** A fan from the midpoint to the top edge, round each corner that the hand has passed, and on to the hand. */
    private void addDial(int direction) {
        int middle = addVertex(middleU, middleV);
        int last = addVertex(middleU, 1);
        double degrees = 360.0 * progress;
        for (int corner = 0; corner < 4; corner++) {
            float u = corner < 2 == direction > 0 ? 1 : 0;
            float v = corner == 0 || corner == 3 ? 1 : 0;
            double fromUpright = Math.toDegrees(Math.atan2(Math.abs(u - middleU), Math.abs(v - middleV)));
            if ((corner % 2 == 0 ? 90 * corner + fromUpright : 90 * (corner + 1) - fromUpright) < degrees) {
                mesh.addTriangle(middle, last, addVertex(u, v));
                last++;
            }
        }
        Degrees.rotation(direction * degrees, hand);
        float reach = Math.min(reach(middleU, hand.c), reach(middleV, hand.d));
        int tip = addVertex(middleU + reach * hand.c, middleV + reach * hand.d);
        mesh.addTriangle(middle, last, tip);
        softenHand(direction, middle, tip);
    }

    /** The hand crosses the picture at any angle, so it fades out over a pixel rather than show steps. */
    private void softenHand(int direction, int middle, int tip) {
        float aheadX = direction * hand.d * getHeight();
        float aheadY = -direction * hand.c * getWidth();
        float pixels = (float) Math.sqrt(aheadX * aheadX + aheadY * aheadY) * pixelsPerUnit;
        float shiftU = aheadX / pixels / getWidth();
        float shiftV = aheadY / pixels / getHeight();
        if (Math.abs(shiftU) + Math.abs(shiftV) < 1) {
            int clearMiddle = addVertex(middleU + shiftU, middleV + shiftV);
            int clearTip = addVertex(mesh.u(tip) + shiftU, mesh.v(tip) + shiftV);
            mesh.setColor(clearMiddle, 255, 255, 255, 0);
            mesh.setColor(clearTip, 255, 255, 255, 0);
            mesh.addTriangle(middle, tip, clearTip);
            mesh.addTriangle(middle, clearTip, clearMiddle);
        }
    }

    /** Returns how many steps lead from a coordinate to 0 or 1, whichever they head for. */
    private static float reach(float from, float step) {
        return step == 0 ? Float.POSITIVE_INFINITY : ((step > 0 ? 1 : 0) - from) / step;
    }

    private int addVertex(float u, float v) {
        return mesh.addVertex(u * getWidth(), v * getHeight(), u, v);
    }
}
