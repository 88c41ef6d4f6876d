package dev.copra.physics;

import dev.copra.scene.Node;
import org.dyn4j.geometry.Vector2;

/** A mutable transform from one space to another, which also adds up the turns of the nodes that it is made of. */
final class Frame {
    private static final double TOLERANCE = 1e-5;

    double a = 1;
    double b;
    double c;
    double d = 1;
    double tx;
    double ty;

    /** Clockwise, and not wrapped. */
    double degrees;

    static float anchorX(Node node) {
        return node.getAnchorPointX() * node.getWidth();
    }

    static float anchorY(Node node) {
        return node.getAnchorPointY() * node.getHeight();
    }

    /** Returns where a node's anchor point is in its parent. */
    static double pivotX(Node node) {
        return node.isIgnoreAnchorPointForPosition() ? (double) node.getX() + anchorX(node) : node.getX();
    }

    static double pivotY(Node node) {
        return node.isIgnoreAnchorPointForPosition() ? (double) node.getY() + anchorY(node) : node.getY();
    }

    /** Becomes a clockwise turn about the origin followed by a move. */
    void setPose(double x, double y, double turn) {
        double radians = Math.toRadians(turn);
        a = turn == 0 ? 1 : Math.cos(radians);
        c = turn == 0 ? 0 : Math.sin(radians);
        b = -c;
        d = a;
        tx = x;
        ty = y;
        degrees = turn;
    }

    /** Becomes {@link Node#getNodeToParentTransform()}, in doubles and without allocating. */
    void setToParent(Node node) {
        setPose(0, 0, node.getRotation());
        if (node.getRotationSkewY() != node.getRotation()) {
            a = Math.cos(Math.toRadians(node.getRotationSkewY()));
            b = -Math.sin(Math.toRadians(node.getRotationSkewY()));
        }
        a *= node.getScaleX();
        b *= node.getScaleX();
        c *= node.getScaleY();
        d *= node.getScaleY();
        if (node.getSkewX() != 0 || node.getSkewY() != 0) {
            skew(Math.tan(Math.toRadians(node.getSkewX())), Math.tan(Math.toRadians(node.getSkewY())));
        }
        tx = pivotX(node) - a * anchorX(node) - c * anchorY(node);
        ty = pivotY(node) - b * anchorX(node) - d * anchorY(node);
    }

    void set(Frame other) {
        setPose(0, 0, 0);
        then(other);
    }

    /** Becomes the transform that applies this one and then {@code outer}. */
    void then(Frame outer) {
        double newA = outer.a * a + outer.c * b;
        double newC = outer.a * c + outer.c * d;
        double newTx = outer.x(tx, ty);
        b = outer.b * a + outer.d * b;
        d = outer.b * c + outer.d * d;
        ty = outer.y(tx, ty);
        a = newA;
        c = newC;
        tx = newTx;
        degrees = outer.turn(degrees);
    }

    double x(double x, double y) {
        return a * x + c * y + tx;
    }

    double y(double x, double y) {
        return b * x + d * y + ty;
    }

    Vector2 apply(double x, double y) {
        return new Vector2(x(x, y), y(x, y));
    }

    /** Maps a rotation. In a mirror, clockwise turns the other way. */
    double turn(double inner) {
        return isMirror() ? degrees - inner : degrees + inner;
    }

    double determinant() {
        return a * d - b * c;
    }

    boolean isMirror() {
        return determinant() < 0;
    }

    /** Tells whether it squashes everything to next to nothing, as a scale of 0 does. */
    boolean isCollapsed() {
        return Math.abs(determinant()) < TOLERANCE * TOLERANCE;
    }

    /** Tells whether circles stay circles. */
    boolean keepsShape() {
        double squared = a * a + b * b;
        return Math.abs(squared - (c * c + d * d)) + Math.abs(a * c + b * d) <= TOLERANCE * squared;
    }

    boolean isCloseTo(Frame other) {
        return Math.abs(a - other.a) + Math.abs(b - other.b) + Math.abs(c - other.c) + Math.abs(d - other.d) < TOLERANCE
                && Math.abs(tx - other.tx) + Math.abs(ty - other.ty) < TOLERANCE * 100;
    }

    private void skew(double tanX, double tanY) {
        double plainA = a;
        double plainB = b;
        a += c * tanY;
        b += d * tanY;
        c += plainA * tanX;
        d += plainB * tanX;
    }
}
