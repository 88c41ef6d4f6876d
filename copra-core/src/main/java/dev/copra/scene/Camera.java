package dev.copra.scene;

import dev.copra.graphics.internal.Section;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Require;
import dev.copra.math.internal.Rgba;
import org.jspecify.annotations.Nullable;

/**
 * Shows the children of its node, typically a level, from a point of view. What is outside that node, such as a score,
 * stays where it is. Each further camera on the node shows it once more, in front.
 *
 * <p>A camera moves nothing: positions and the world stay as they are. Listeners on the node and within it get touches
 * and mouse positions in the world, through the camera whose viewport the pointer is in.
 *
 * <p>Positions are in the node's own space. A new camera shows the node just as it was.
 */
public final class Camera extends Component {
    final Section.Lens lens = new Section.Lens();

    private final Stage stage = Director.current().stage;
    private final Pursuit pursuit = new Pursuit();
    private final Shake shake = new Shake();
    private final Matrix scratch = new Matrix();
    private @Nullable Rect viewport;
    private @Nullable Rect bounds;
    private boolean placed;
    private float x;
    private float y;
    private float zoom = 1;
    private float rotation;
    private boolean snapsToPixels;

    /** Game time that has passed since the camera last moved. */
    private float elapsed;

    public Camera() {}

    /** Puts a point in the middle of the viewport, as far as the bounds allow. */
    public void setPosition(float newX, float newY) {
        stage.checkThread();
        Require.finite(newX, newY, "position");
        x = newX;
        y = newY;
        placed = true;
    }

    /** Returns the x of the point in the middle of the viewport, in the node's own space and within the bounds. */
    public float getX() {
        float wanted = placed ? x : getViewport().centerX();
        return bounds == null ? wanted : within(wanted, bounds.x(), bounds.right(), halfSeen(true));
    }

    public float getY() {
        float wanted = placed ? y : getViewport().centerY();
        return bounds == null ? wanted : within(wanted, bounds.y(), bounds.top(), halfSeen(false));
    }

    /** Magnifies: at 2 everything is twice as large. */
    public void setZoom(float newZoom) {
        stage.checkThread();
        zoom = Require.positive(newZoom, "zoom");
    }

    public float getZoom() {
        return zoom;
    }

    /** Turns the camera clockwise, so that what it shows turns the other way. */
    public void setRotation(float degrees) {
        stage.checkThread();
        rotation = Require.finite(degrees, "rotation");
    }

    public float getRotation() {
        return rotation;
    }

    /** Keeps all that is seen inside a rectangle, or centred on it if it is too small. Null lifts the limit. */
    public void setBounds(@Nullable Rect newBounds) {
        stage.checkThread();
        bounds = newBounds;
    }

    public @Nullable Rect getBounds() {
        return bounds;
    }

    /**
     * Shows the view in a rectangle, or with null on the whole screen. The rectangle is where the node's own space
     * would be with no camera, which for a node at the origin is the screen.
     */
    public void setViewport(@Nullable Rect newViewport) {
        stage.checkThread();
        viewport = newViewport;
    }

    public Rect getViewport() {
        return viewport == null ? stage.view.getVisibleRect() : viewport;
    }

    /** Fills the viewport behind what the camera shows, as a small map over the main view needs. It is clear at first. */
    public void setBackgroundColor(Color color) {
        stage.checkThread();
        lens.background = Rgba.pack(color);
    }

    /** Makes the view move by whole pixels of the screen, which keeps pixel art from shimmering. */
    public void setSnapsToPixels(boolean snaps) {
        stage.checkThread();
        snapsToPixels = snaps;
    }

    /**
     * Keeps a node in view, after all of each frame's updates. The camera starts out on it, and waits while it is not
     * within the camera's node. Null stops following.
     */
    public void follow(@Nullable Node target) {
        stage.checkThread();
        pursuit.start(target);
    }

    /** Aims beside the followed node, as ahead of a runner. */
    public void setFollowOffset(float offsetX, float offsetY) {
        stage.checkThread();
        Require.finite(offsetX, offsetY, "offset");
        pursuit.offsetX = offsetX;
        pursuit.offsetY = offsetY;
    }

    /** Lets the followed node roam a box of this size around the camera's position before the camera moves. */
    public void setDeadZone(float width, float height) {
        stage.checkThread();
        pursuit.slackX = Require.notNegative(width, "width") / 2;
        pursuit.slackY = Require.notNegative(height, "height") / 2;
    }

    /** Sets the time that following takes to close about two thirds of a gap, at any frame rate. It is 0 at first. */
    public void setSmoothing(float seconds) {
        stage.checkThread();
        pursuit.smoothing = Require.notNegative(seconds, "smoothing");
    }

    /**
     * Jolts the view by up to {@code distance} units of the screen, dying away over some game time. It may show a little
     * past the bounds. A weaker shake does not cut a stronger one short.
     */
    public void shake(float distance, float seconds) {
        stage.checkThread();
        shake.start(Require.notNegative(distance, "distance"), Require.positive(seconds, "seconds"));
    }

    /** Returns the smallest upright rectangle around what is seen, in the node's own space. */
    public Rect getVisibleRect() {
        stage.checkThread();
        Box box = new Box();
        findVisibleBox(box);
        return box.toRect();
    }

    /**
     * Returns the point in the world that this camera shows at a point of the screen, in design units.
     *
     * @throws IllegalStateException if the camera is on no node
     */
    public Vec2 screenToWorld(float screenX, float screenY) {
        return Optics.worldToScreen(getOwner(), this).inverse().apply(screenX, screenY);
    }

    /**
     * Returns where this camera shows a point in the world, in the screen's design units.
     *
     * @throws IllegalStateException if the camera is on no node
     */
    public Vec2 worldToScreen(float worldX, float worldY) {
        return Optics.worldToScreen(getOwner(), this).apply(worldX, worldY);
    }

    @Override
    protected void onEnter() {
        stage.cameras.add(this);
    }

    @Override
    protected void update(float dt) {
        elapsed += dt;
    }

    @Override
    protected void onExit() {
        stage.cameras.remove(this);
    }

    @Override
    void checkOwner(Node node) {
        if (node instanceof DrawableNode) {
            throw new IllegalArgumentException(
                    "A camera shows the children of a node that draws nothing itself, unlike " + node
                            + ". Put that in a plain Node, and add the camera there.");
        }
    }

    @Override
    void onPresenceChanged(Node node) {
        Wrapping.rebuild(node);
    }

    /** Moves by the time that has passed, now that whatever it follows has moved. */
    void advance() {
        if (isEnabled()) {
            pursuit.move(this, elapsed);
            shake.advance(elapsed);
        }
        elapsed = 0;
    }

    /** Brings the lens up to date, and returns it. */
    Section.Lens focus() {
        Rect frame = getViewport();
        Node node = ownerIfAny();
        lens.clips = viewport != null;
        if (lens.clips || node == null || !Optics.findScreenIn(node, lens.viewport, scratch)) {
            lens.viewport.set(frame);
        }
        float centerX = getX();
        float centerY = getY();
        Matrix transform = lens.transform;
        Degrees.rotation(-rotation, transform);
        transform.set(transform.a * zoom, transform.b * zoom, transform.c * zoom, transform.d * zoom, 0, 0);
        float shiftX = frame.centerX() + shake.x - transform.mapX(centerX, centerY);
        float shiftY = frame.centerY() + shake.y - transform.mapY(centerX, centerY);
        transform.tx = snapsToPixels ? snap(shiftX, stage.view.getScaleX()) : shiftX;
        transform.ty = snapsToPixels ? snap(shiftY, stage.view.getScaleY()) : shiftY;
        return lens;
    }

    void findVisibleBox(Box out) {
        scratch.set(focus().transform);
        scratch.invert();
        out.set(lens.viewport);
        out.transform(scratch);
    }

    private float halfSeen(boolean across) {
        Degrees.rotation(rotation, scratch);
        float along = across ? getViewport().width() : getViewport().height();
        float other = across ? getViewport().height() : getViewport().width();
        return (Math.abs(scratch.a) * along + Math.abs(scratch.c) * other) / (2 * zoom);
    }

    private static float within(float wanted, float low, float high, float margin) {
        return high - low < 2 * margin ? (low + high) / 2 : Math.max(low + margin, Math.min(high - margin, wanted));
    }

    private static float snap(float units, float pixelsPerUnit) {
        return (float) Math.rint(units * pixelsPerUnit) / pixelsPerUnit;
    }
}
