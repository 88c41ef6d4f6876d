package dev.copra.scene;

import dev.copra.math.Affine;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Overlap;
import dev.copra.math.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of a {@link Node}: where it is in its parent, and so in the world.
 *
 * <p>A node's own space has its origin at the bottom-left corner of its content, with y up. The node is skewed, scaled
 * and rotated about its anchor point, which is then put at its position. Lengths are design units and angles are
 * degrees, clockwise. Every setter rejects NaN and infinity.
 */
public abstract sealed class Transformable permits Node {
    final Stage stage = Director.current().stage;

    @Nullable
    Node parent;

    @Nullable
    NodeExtras extras;

    int flags;
    private float x;
    private float y;
    private float rotation;
    private float scaleX = 1;
    private float scaleY = 1;

    Transformable() {}

    /** Puts the anchor point at a place in the parent's space. */
    public final void setPosition(float x, float y) {
        stage.checkThread();
        Require.finite(x, y, "position");
        if (has(Flags.NORMALIZED)) {
            flags &= ~Flags.NORMALIZED;
        }
        moveTo(x, y);
    }

    public final void setPosition(Vec2 position) {
        setPosition(position.x(), position.y());
    }

    public final void setX(float x) {
        setPosition(x, y);
    }

    public final void setY(float y) {
        setPosition(x, y);
    }

    /** Returns the position, in the parent's space. */
    public final Vec2 getPosition() {
        return new Vec2(x, y);
    }

    public final float getX() {
        return x;
    }

    public final float getY() {
        return y;
    }

    /** Keeps the position at these fractions of the parent's size as that changes, until a position is set. */
    public final void setNormalizedPosition(float fractionX, float fractionY) {
        checkPair(fractionX, fractionY, "normalized position");
        extras().normalizedX = fractionX;
        extras().normalizedY = fractionY;
        flags |= Flags.NORMALIZED;
        followParentSize();
    }

    /** Turns the node and its children clockwise about the anchor point. */
    public final void setRotation(float degrees) {
        stage.checkThread();
        if (Require.finite(degrees, "rotation") != rotation || has(Flags.SPLIT_ROTATION)) {
            rotation = degrees;
            flags &= ~Flags.SPLIT_ROTATION;
            onTransformChanged();
        }
    }

    public final float getRotation() {
        return rotation;
    }

    /** Turns the upright edges by {@code degreesX} and the level edges by {@code degreesY}, as Flash skews. */
    public final void setRotationSkew(float degreesX, float degreesY) {
        if (degreesX == degreesY) {
            setRotation(degreesX);
            return;
        }
        checkPair(degreesX, degreesY, "rotation");
        rotation = degreesX;
        extras().rotationY = degreesY;
        flags |= Flags.SPLIT_ROTATION;
        onTransformChanged();
    }

    public final float getRotationSkewX() {
        return rotation;
    }

    public final float getRotationSkewY() {
        return has(Flags.SPLIT_ROTATION) ? extras().rotationY : rotation;
    }

    public final void setScale(float scale) {
        setScale(scale, scale);
    }

    /** Scales the node and its children. A negative scale mirrors them. */
    public final void setScale(float scaleX, float scaleY) {
        checkPair(scaleX, scaleY, "scale");
        if (scaleX != this.scaleX || scaleY != this.scaleY) {
            this.scaleX = scaleX;
            this.scaleY = scaleY;
            onTransformChanged();
        }
    }

    public final float getScaleX() {
        return scaleX;
    }

    public final float getScaleY() {
        return scaleY;
    }

    /** Shears the node: {@code degreesX} leans its top to the right, and {@code degreesY} lifts its right side. */
    public final void setSkew(float degreesX, float degreesY) {
        checkPair(degreesX, degreesY, "skew");
        if (degreesX != getSkewX() || degreesY != getSkewY()) {
            extras().skewX = degreesX;
            extras().skewY = degreesY;
            set(Flags.SKEWED, degreesX != 0 || degreesY != 0);
            onTransformChanged();
        }
    }

    public final float getSkewX() {
        return has(Flags.SKEWED) ? extras().skewX : 0;
    }

    public final float getSkewY() {
        return has(Flags.SKEWED) ? extras().skewY : 0;
    }

    /** Sets the anchor point as fractions of the size: (0, 0) is the bottom-left corner, and (0.5, 0.5) the centre. */
    public final void setAnchorPoint(float fractionX, float fractionY) {
        checkPair(fractionX, fractionY, "anchor point");
        flags |= Flags.CHOSEN_ANCHOR;
        moveAnchor(fractionX, fractionY);
    }

    public final Vec2 getAnchorPoint() {
        return new Vec2(anchorX(), anchorY());
    }

    public final float getAnchorPointX() {
        return anchorX();
    }

    public final float getAnchorPointY() {
        return anchorY();
    }

    /** Returns the anchor point in the node's own space. */
    public final Vec2 getAnchorPointInPoints() {
        return new Vec2(anchorX() * getWidth(), anchorY() * getHeight());
    }

    /** Makes the position name the bottom-left corner, while rotation and scale still pivot on the anchor point. */
    public final void setIgnoreAnchorPointForPosition(boolean ignore) {
        stage.checkThread();
        if (set(Flags.IGNORES_ANCHOR, ignore)) {
            onMoved();
        }
    }

    public final boolean isIgnoreAnchorPointForPosition() {
        return has(Flags.IGNORES_ANCHOR);
    }

    /** Sets the size before scaling, which the anchor point, the bounding box and taps are measured against. */
    public final void setContentSize(float width, float height) {
        stage.checkThread();
        Require.notNegative(width, "width");
        Require.notNegative(height, "height");
        boolean resized = width != getWidth() || height != getHeight();
        extras().width = width;
        extras().height = height;
        flags |= Flags.OWN_SIZE;
        if (resized) {
            onResized();
        }
    }

    public final Size getContentSize() {
        return new Size(getWidth(), getHeight());
    }

    /** Returns the width before scaling. */
    public final float getWidth() {
        return has(Flags.OWN_SIZE) ? extras().width : naturalSize().width();
    }

    /** Returns the height before scaling. */
    public final float getHeight() {
        return has(Flags.OWN_SIZE) ? extras().height : naturalSize().height();
    }

    /** Returns the smallest upright rectangle around the content, in the parent's space. Children do not count. */
    public final Rect getBoundingBox() {
        return getNodeToParentTransform().apply(new Rect(0, 0, getWidth(), getHeight()));
    }

    /** Returns what maps the node's own space to its parent's. */
    public final Affine getNodeToParentTransform() {
        stage.checkThread();
        return localMatrix(stage.matrix).toAffine();
    }

    /** Returns what maps the node's own space to the world. Cameras do not count. */
    public final Affine getNodeToWorldTransform() {
        return worldMatrix().toAffine();
    }

    /** Maps a point in the node's own space to the world. Cameras do not count. */
    public final Vec2 convertToWorldSpace(float localX, float localY) {
        return getNodeToWorldTransform().apply(localX, localY);
    }

    /** Maps a point in the world, such as a touch, to the node's own space. Under a scale of 0 the result is NaN. */
    public final Vec2 convertToNodeSpace(float worldX, float worldY) {
        return getNodeToWorldTransform().inverse().apply(worldX, worldY);
    }

    /** Like {@link #convertToWorldSpace}, for a point measured from the anchor point. */
    public final Vec2 convertToWorldSpaceAR(float offsetX, float offsetY) {
        Vec2 anchor = getAnchorPointInPoints();
        return convertToWorldSpace(anchor.x() + offsetX, anchor.y() + offsetY);
    }

    /** Like {@link #convertToNodeSpace}, with the result measured from the anchor point. */
    public final Vec2 convertToNodeSpaceAR(float worldX, float worldY) {
        return convertToNodeSpace(worldX, worldY).minus(getAnchorPointInPoints());
    }

    /** Tells whether a point in the world lies on the node's content rectangle, however that is turned. */
    public final boolean containsPoint(float worldX, float worldY) {
        return worldMatrix().covers(getWidth(), getHeight(), worldX, worldY);
    }

    /**
     * Tells whether this node's content rectangle touches another's in the world, however either is turned or scaled
     * and whatever their parents. Children and visibility do not count, and a node with no size is a point.
     */
    public final boolean overlaps(Node other) {
        stage.otherMatrix.set(other.worldMatrix());
        return Overlap.between(
                worldMatrix(), getWidth(), getHeight(), stage.otherMatrix, other.getWidth(), other.getHeight());
    }

    /** Only the position has changed. */
    abstract void onMoved();

    abstract void onTransformChanged();

    abstract void onResized();

    /** Returns the size that applies until one is set. */
    Size naturalSize() {
        return Size.ZERO;
    }

    /** Returns the anchor, on both axes, that applies until one is set. */
    float naturalAnchor() {
        return 0;
    }

    final float anchorX() {
        return has(Flags.OWN_ANCHOR) ? extras().anchorX : naturalAnchor();
    }

    final float anchorY() {
        return has(Flags.OWN_ANCHOR) ? extras().anchorY : naturalAnchor();
    }

    final void moveAnchor(float fractionX, float fractionY) {
        if (fractionX != anchorX() || fractionY != anchorY()) {
            extras().anchorX = fractionX;
            extras().anchorY = fractionY;
            flags |= Flags.OWN_ANCHOR;
            onTransformChanged();
        }
    }

    /** Returns where the anchor point is in the parent's space. */
    final float pivotX() {
        return has(Flags.IGNORES_ANCHOR) ? x + anchorX() * getWidth() : x;
    }

    final float pivotY() {
        return has(Flags.IGNORES_ANCHOR) ? y + anchorY() * getHeight() : y;
    }

    final void followParentSize() {
        if (has(Flags.NORMALIZED) && parent != null) {
            parent.flags |= Flags.HOLDS_NORMALIZED;
            moveTo(extras().normalizedX * parent.getWidth(), extras().normalizedY * parent.getHeight());
        }
    }

    /** Writes the transform from this node's space to its parent's into {@code out}, and returns that. */
    final Matrix localMatrix(Matrix out) {
        linearPart(out);
        float anchorX = anchorX() * getWidth();
        float anchorY = anchorY() * getHeight();
        out.tx = pivotX() - out.a * anchorX - out.c * anchorY;
        out.ty = pivotY() - out.b * anchorX - out.d * anchorY;
        return out;
    }

    /** Like {@link #localMatrix}, but leaves the translation alone. */
    final Matrix linearPart(Matrix out) {
        float sin = 0;
        float cos = 1;
        if (rotation != 0) {
            Degrees.rotation(rotation, out);
            sin = out.c;
            cos = out.d;
        }
        out.a = cos * scaleX;
        out.b = -sin * scaleX;
        out.c = sin * scaleY;
        out.d = cos * scaleY;
        if (has(Flags.SPLIT_ROTATION | Flags.SKEWED)) {
            distort(out);
        }
        return out;
    }

    /** Tells whether any of the given {@link Flags} is on. */
    final boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Switches a flag, and tells whether that changed it. */
    final boolean set(int flag, boolean on) {
        int before = flags;
        flags = on ? flags | flag : flags & ~flag;
        return flags != before;
    }

    final NodeExtras extras() {
        if (extras == null) {
            extras = new NodeExtras();
        }
        return extras;
    }

    private void moveTo(float newX, float newY) {
        if (newX != x || newY != y) {
            x = newX;
            y = newY;
            onMoved();
        }
    }

    private void distort(Matrix out) {
        float c = out.c;
        float d = out.d;
        Degrees.rotation(getRotationSkewY(), out);
        float a = out.a * scaleX;
        float b = out.b * scaleX;
        float tanX = Degrees.tan(getSkewX());
        float tanY = Degrees.tan(getSkewY());
        out.a = a + c * tanY;
        out.b = b + d * tanY;
        out.c = c + a * tanX;
        out.d = d + b * tanX;
    }

    /** Returns the transform to the world, in the stage's working space. */
    final Matrix worldMatrix() {
        stage.checkThread();
        Matrix world = localMatrix(stage.matrix);
        for (Node above = parent; above != null; above = above.parent) {
            world.then(above.localMatrix(stage.outerMatrix));
        }
        return world;
    }

    private void checkPair(float first, float second, String name) {
        stage.checkThread();
        Require.finite(first, second, name);
    }
}
