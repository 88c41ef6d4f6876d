package dev.copra.actions;

import dev.copra.graphics.Animation;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Require;
import dev.copra.nodes.ProgressTimer;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.time.FloatConsumer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Makes actions. Import these statically, and they read as sentences:
 *
 * <pre>{@code
 * Action walk = moveBy(1.5f, 300, 0).ease(Ease.SINE_IN_OUT);
 * hero.runAction(repeatForever(sequence(walk, walk.reversed())));
 * }</pre>
 *
 * <p>An action is immutable, so any number of nodes can run the same one. {@code By} is relative to wherever the node
 * is when the action's turn comes, and can be reversed; {@code To} is absolute. Positions are in the parent's space,
 * and angles are clockwise degrees. Moves, jumps and curves on one node add up; of other actions that change the same
 * thing, the one started last wins.
 *
 * <p>A negative duration, or any number that is not finite, throws {@link IllegalArgumentException}.
 */
public final class Actions {
    /** What Cocos2d-x uses for its Catmull-Rom actions. */
    private static final float CATMULL_ROM_TENSION = 0.5f;

    private Actions() {}

    public static Action moveBy(float seconds, float x, float y) {
        return new Glide(Change.MOVE_BY, seconds, x, y);
    }

    /** Moves to a position. Whatever else moves the node on the way shifts where it lands. */
    public static Action moveTo(float seconds, float x, float y) {
        return new Glide(Change.MOVE_TO, seconds, x, y);
    }

    /** Moves in equal hops, each rising {@code height} above the straight line. */
    public static Action jumpBy(float seconds, float x, float y, float height, int jumps) {
        return new Jump(seconds, true, x, y, height, jumps);
    }

    /** Moves to a position in equal hops, each rising {@code height} above the straight line. */
    public static Action jumpTo(float seconds, float x, float y, float height, int jumps) {
        return new Jump(seconds, false, x, y, height, jumps);
    }

    /** Moves along a cubic Bezier curve whose points are offsets from the start. */
    public static Action bezierBy(float seconds, Vec2 control1, Vec2 control2, Vec2 end) {
        return new Bezier(seconds, true, control1, control2, end);
    }

    /** Moves along a cubic Bezier curve that starts where the node is. */
    public static Action bezierTo(float seconds, Vec2 control1, Vec2 control2, Vec2 end) {
        return new Bezier(seconds, false, control1, control2, end);
    }

    /** As {@link #splineTo}, with points that are offsets from the start. The first is normally zero. */
    public static Action splineBy(float seconds, float tension, List<Vec2> points) {
        return new Spline(seconds, true, tension, points);
    }

    /**
     * Jumps to the first point and curves through the rest on a cardinal spline, taking equal time for each leg.
     *
     * @param tension from 0 for round corners to 1 for straight legs
     */
    public static Action splineTo(float seconds, float tension, List<Vec2> points) {
        return new Spline(seconds, false, tension, points);
    }

    /** As {@link #splineBy}, with a tension of 0.5. */
    public static Action catmullRomBy(float seconds, List<Vec2> points) {
        return splineBy(seconds, CATMULL_ROM_TENSION, points);
    }

    /** As {@link #splineTo}, with a tension of 0.5. */
    public static Action catmullRomTo(float seconds, List<Vec2> points) {
        return splineTo(seconds, CATMULL_ROM_TENSION, points);
    }

    public static Action rotateBy(float seconds, float degrees) {
        return rotateBy(seconds, degrees, degrees);
    }

    /** Turns each axis by its own angle, as {@link Node#setRotationSkew} sets them. */
    public static Action rotateBy(float seconds, float degreesX, float degreesY) {
        return new Glide(Change.ROTATE_BY, seconds, degreesX, degreesY);
    }

    /** Turns the shortest way, so the final angle may differ from {@code degrees} by whole turns. */
    public static Action rotateTo(float seconds, float degrees) {
        return rotateTo(seconds, degrees, degrees);
    }

    /** Turns each axis the shortest way to its own angle. */
    public static Action rotateTo(float seconds, float degreesX, float degreesY) {
        return new Glide(Change.ROTATE_TO, seconds, degreesX, degreesY);
    }

    /** Multiplies the scale. */
    public static Action scaleBy(float seconds, float factor) {
        return scaleBy(seconds, factor, factor);
    }

    /** Multiplies the scale of each axis. */
    public static Action scaleBy(float seconds, float factorX, float factorY) {
        return new Glide(Change.SCALE_BY, seconds, factorX, factorY);
    }

    public static Action scaleTo(float seconds, float scale) {
        return scaleTo(seconds, scale, scale);
    }

    public static Action scaleTo(float seconds, float scaleX, float scaleY) {
        return new Glide(Change.SCALE_TO, seconds, scaleX, scaleY);
    }

    public static Action skewBy(float seconds, float degreesX, float degreesY) {
        return new Glide(Change.SKEW_BY, seconds, degreesX, degreesY);
    }

    public static Action skewTo(float seconds, float degreesX, float degreesY) {
        return new Glide(Change.SKEW_TO, seconds, degreesX, degreesY);
    }

    /** Fades from the present opacity to opaque. Its reverse is {@link #fadeOut}. */
    public static Action fadeIn(float seconds) {
        return fadeTo(seconds, 255);
    }

    /** Fades from the present opacity to clear. Its reverse is {@link #fadeIn}. */
    public static Action fadeOut(float seconds) {
        return fadeTo(seconds, 0);
    }

    /** Fades to an opacity from 0 to 255. */
    public static Action fadeTo(float seconds, int opacity) {
        return new Glide(Change.FADE_TO, seconds, Require.channel(opacity, "opacity"), 0);
    }

    /** Adds signed amounts to the colour's channels, which stop at 0 and 255. */
    public static Action tintBy(float seconds, int red, int green, int blue) {
        return new Tint(seconds, true, red, green, blue);
    }

    /** Changes the colour and leaves the opacity alone. */
    public static Action tintTo(float seconds, Color color) {
        return new Tint(seconds, false, color.red(), color.green(), color.blue());
    }

    /** Hides and shows the node {@code times} times. Its visibility is restored at the end, or if stopped early. */
    public static Action blink(float seconds, int times) {
        return new Blink(seconds, times);
    }

    /** Fills or empties a {@link ProgressTimer} to a share from 0 to 1. */
    public static Action progressTo(float seconds, float share) {
        return new Progress(seconds, Float.NaN, share);
    }

    /** Takes a {@link ProgressTimer} from one share to another, whatever it showed before. */
    public static Action progressFromTo(float seconds, float from, float to) {
        return new Progress(seconds, Require.within(0, 1, from, "progress"), to);
    }

    /**
     * Shows an animation for as many loops as it has, which is one by default, and stays on its last frame unless it
     * restores the original. Only a sprite can run it.
     */
    public static Action animate(Animation animation) {
        return new Animate(animation, null);
    }

    /** Also passes on each {@linkplain Animation#withNotification notification} as its frame is reached, in every loop. */
    public static Action animate(Animation animation, BiConsumer<Sprite, Map<String, Object>> listener) {
        return new Animate(animation, Objects.requireNonNull(listener, "listener"));
    }

    /**
     * Scrolls the layer that runs it, without end, so that {@code followed} stays in the middle of the view. The
     * followed node is a child of the layer, and the layer a child of the scene. The layer may be scaled, to zoom, but
     * not rotated.
     */
    public static Action follow(Node followed) {
        return new Follow(Objects.requireNonNull(followed, "followed"), null);
    }

    /** As {@link #follow(Node)}, but keeps the view within {@code bounds}, a rectangle in the layer's space. */
    public static Action follow(Node followed, Rect bounds) {
        return new Follow(Objects.requireNonNull(followed, "followed"), Objects.requireNonNull(bounds, "bounds"));
    }

    /** Passes {@code setter} a value each frame, from {@code from} to exactly {@code to}. Its reverse swaps them. */
    public static Action tween(float seconds, float from, float to, FloatConsumer setter) {
        return new Tween(seconds, from, to, setter);
    }

    /**
     * Makes an action of your own. Each time it begins, {@code starter} is given the node and can read start values.
     * What that returns is given the progress each frame: 0 to 1, or beyond under an ease that overshoots.
     *
     * <pre>{@code
     * Action widen = tween(0.5f, node -> {
     *     float start = node.getWidth();
     *     return progress -> node.setContentSize(start + 100 * progress, node.getHeight());
     * });
     * }</pre>
     */
    public static Action tween(float seconds, Function<Node, FloatConsumer> starter) {
        return new Custom(seconds, starter);
    }

    public static Action delay(float seconds) {
        return new Delay(Time.duration(seconds));
    }

    /** Runs code once, in the frame that reaches it and never inside {@code runAction}. */
    public static Action call(Runnable code) {
        Objects.requireNonNull(code, "code");
        return new Instant("call", node -> code.run());
    }

    /** As {@link #call}, and passes the node that is running the action. */
    public static Action callWithNode(Consumer<Node> code) {
        return new Instant("callWithNode", Objects.requireNonNull(code, "code"));
    }

    /** Sets the position at once. */
    public static Action place(float x, float y) {
        Require.finite(x, "x");
        Require.finite(y, "y");
        return new Instant("place", node -> node.setPosition(x, y));
    }

    public static Action show() {
        return new Instant("show", node -> node.setVisible(true), "hide", node -> node.setVisible(false));
    }

    public static Action hide() {
        return show().reversed();
    }

    public static Action toggleVisibility() {
        return new Instant("toggleVisibility", node -> node.setVisible(!node.isVisible()));
    }

    /** Sets whether the picture is mirrored left to right. Only a sprite can run it. */
    public static Action flipX(boolean flipped) {
        return Instant.onSprite("flipX", sprite -> sprite.setFlippedX(flipped), sprite -> sprite.setFlippedX(!flipped));
    }

    /** Sets whether the picture is upside down. Only a sprite can run it. */
    public static Action flipY(boolean flipped) {
        return Instant.onSprite("flipY", sprite -> sprite.setFlippedY(flipped), sprite -> sprite.setFlippedY(!flipped));
    }

    /** Removes the node from its parent and cleans it up. That stops its actions, so nothing after this one runs. */
    public static Action removeSelf() {
        return new Instant("removeSelf", Node::removeFromParent);
    }

    /**
     * Plays actions in turn. Each reads its start values when its turn comes, and no time is lost between them.
     *
     * @throws IllegalArgumentException if any but the last is endless
     */
    public static Action sequence(Action... actions) {
        return sequence(Arrays.asList(actions));
    }

    /** As {@link #sequence(Action...)}. */
    public static Action sequence(List<? extends Action> actions) {
        return actions.isEmpty() ? delay(0) : new Sequence(descriptions(actions));
    }

    /** Plays actions side by side until the longest ends. Within a frame they advance in the order given. */
    public static Action spawn(Action... actions) {
        return spawn(Arrays.asList(actions));
    }

    /** As {@link #spawn(Action...)}. */
    public static Action spawn(List<? extends Action> actions) {
        return Spawn.of(descriptions(actions));
    }

    /**
     * Plays an action exactly {@code times} times, whatever the frame rate.
     *
     * @throws IllegalArgumentException if the action is endless
     */
    public static Action repeat(int times, Action action) {
        return Repeat.times(times, Description.of(action));
    }

    /**
     * Plays an action again and again until it is stopped.
     *
     * @throws IllegalArgumentException if the action is endless or takes no time
     */
    public static Action repeatForever(Action action) {
        return Repeat.forever(Description.of(action));
    }

    /** Plays an action on another node. It still pauses and stops with the node that runs it. */
    public static Action targeted(Node target, Action action) {
        return new Targeted(Objects.requireNonNull(target, "target"), Description.of(action));
    }

    private static Description[] descriptions(List<? extends Action> actions) {
        Description[] descriptions = new Description[actions.size()];
        for (int i = 0; i < descriptions.length; i++) {
            descriptions[i] = Description.of(actions.get(i));
        }
        return descriptions;
    }
}
