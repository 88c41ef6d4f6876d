package dev.copra.scene;

import dev.copra.input.InputAction;
import dev.copra.input.InputActionPressed;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.MouseMoved;
import dev.copra.input.MultiTouchListener;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Affine;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Require;
import dev.copra.math.internal.Rgba;
import dev.copra.scene.internal.ActionSpec;
import dev.copra.scene.internal.Run;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Handle;
import dev.copra.time.Timing;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An element of a scene. It has a place (see {@link Transformable}), a tint and children, and while it is in a running
 * scene it runs actions, updates, timers and listeners. A plain node draws nothing, and serves to group others.
 *
 * <p>Every change takes effect at once and is safe inside any callback. Nodes belong to the game thread: other threads
 * hand their work to {@link Director#post}.
 */
public non-sealed class Node extends Transformable {
    /** The tag of a node or an action that was given none. */
    public static final int NO_TAG = -1;

    /** The first in the chain of this node's actions. */
    @Nullable
    Run actions;

    /** This node's place in its parent's {@link Children}. */
    int seat;

    int z;
    int tint = Rgba.WHITE;

    /**
     * Makes a node for the game that is running on this thread.
     *
     * @throws IllegalStateException if there is none
     */
    public Node() {}

    public final Director getDirector() {
        return stage.director;
    }

    // ---- Hierarchy

    /** Adds a child, which keeps its z order, and returns it. If this node is running, the child enters at once. */
    public final <T extends Node> T addChild(T child) {
        return addChild(child, Objects.requireNonNull(child, "child").z);
    }

    /**
     * Adds a child with a z order, and returns it.
     *
     * @throws IllegalArgumentException if the child already has a parent, contains this node or is a scene, or if the
     *     tree would be more than 256 levels deep
     */
    public final <T extends Node> T addChild(T child, int zOrder) {
        Hierarchy.add(this, child, zOrder);
        return child;
    }

    /** Removes this node, and stops the actions, updates and timers of all within it. Listeners stay, for a return. */
    public final void removeFromParent() {
        removeFromParent(true);
    }

    /** Removes this node, if it has a parent. Without {@code cleanup}, what it was doing goes on when it is added again. */
    public final void removeFromParent(boolean cleanup) {
        Hierarchy.remove(this, cleanup);
    }

    /** Removes each child as {@link #removeFromParent()} does. */
    public final void removeAllChildren() {
        removeAllChildren(true);
    }

    public final void removeAllChildren(boolean cleanup) {
        Hierarchy.removeChildren(this, cleanup);
    }

    public final @Nullable Node getParent() {
        return parent;
    }

    /** Returns the scene that this node is in, or null. */
    public final @Nullable Scene getScene() {
        return Hierarchy.rootOf(this) instanceof Scene scene ? scene : null;
    }

    /** Returns a copy of the children: in the order added until a frame has sorted them, and then back to front. */
    public final List<Node> getChildren() {
        stage.checkThread();
        Children children = children();
        return children == null ? List.of() : Collections.unmodifiableList(Arrays.asList(children.toArray()));
    }

    public final int getChildCount() {
        Children children = children();
        return children == null ? 0 : children.count();
    }

    /**
     * Returns one of {@link #getChildren()} without making the copy.
     *
     * @throws IndexOutOfBoundsException unless the index is from 0 up to {@link #getChildCount}
     */
    public final Node getChild(int index) {
        stage.checkThread();
        Objects.checkIndex(index, getChildCount());
        return Objects.requireNonNull(children()).get(index);
    }

    /** Puts {@link #getChildren()} in z order now, as the next frame would. It costs nothing if they are. */
    public final void sortAllChildren() {
        stage.checkThread();
        Children children = children();
        if (children != null) {
            children.sort(stage.sorter);
        }
    }

    public final void setName(@Nullable String name) {
        stage.checkThread();
        extras().name = name;
    }

    public final @Nullable String getName() {
        return extras == null ? null : extras.name;
    }

    public final void setTag(int tag) {
        stage.checkThread();
        extras().tag = tag;
    }

    public final int getTag() {
        return extras == null ? NO_TAG : extras.tag;
    }

    /** Returns the first direct child with this name, or null. */
    public final @Nullable Node getChildByName(String name) {
        return Search.firstChild(this, child -> name.equals(child.getName()));
    }

    /** Returns the first direct child with this tag, or null. */
    public final @Nullable Node getChildByTag(int tag) {
        return Search.firstChild(this, child -> child.getTag() == tag);
    }

    /**
     * Returns the nearest node below this one, at any depth, with this name and type.
     *
     * @throws java.util.NoSuchElementException if there is none; the message says what was there instead
     */
    public final <T extends Node> T getDescendant(String name, Class<T> type) {
        return Search.named(this, name, type);
    }

    /** Returns every node of a type below this one, at any depth, the nearest first. */
    public final <T extends Node> List<T> getDescendants(Class<T> type) {
        return Search.ofType(this, type);
    }

    // ---- Order, visibility and tint

    /**
     * Orders this node among its siblings: a higher z is in front, and a negative z is behind the parent too. A node
     * whose z changes goes in front of the siblings already at that z.
     */
    public final void setZOrder(int zOrder) {
        stage.checkThread();
        if (zOrder != z) {
            Hierarchy.reorder(this, zOrder);
        }
    }

    public final int getZOrder() {
        return z;
    }

    /**
     * Puts a child in front of its siblings at {@code zOrder}, even if that is its z already.
     *
     * @throws IllegalArgumentException if it is not a child of this node
     */
    public final void reorderChild(Node child, int zOrder) {
        stage.checkThread();
        if (child.parent != this) {
            throw new IllegalArgumentException(child + " is not a child of " + this + ". Add it first.");
        }
        Hierarchy.reorder(child, zOrder);
    }

    /**
     * Orders this node, but not its children, against the whole scene. Equal values, 0 at first, keep tree order. It
     * cannot leave a node with a camera, a clip, a mask or a shader, and such a node takes its children along.
     */
    public final void setGlobalZOrder(float globalZ) {
        stage.checkThread();
        if (Require.finite(globalZ, "global z order") != getGlobalZOrder()) {
            extras().globalZ = globalZ;
            stage.lift(this, globalZ != 0);
        }
    }

    public final float getGlobalZOrder() {
        return has(Flags.LIFTED) ? extras().globalZ : 0;
    }

    /** Shows or hides this node with everything in it. A hidden node still runs its actions and timers. */
    public final void setVisible(boolean visible) {
        stage.checkThread();
        if (set(Flags.HIDDEN, !visible)) {
            stage.redraw(this);
        }
    }

    public final boolean isVisible() {
        return !has(Flags.HIDDEN);
    }

    /** Tells whether this node is running, and it and every node above it are visible. */
    public final boolean isShown() {
        Node node = this;
        while (node != null && node.isVisible()) {
            node = node.parent;
        }
        return node == null && isRunning();
    }

    /**
     * Tells whether a tap at a point in the world would land on this node: it is shown, the point is on its content
     * rectangle, and no clip, mask or viewport cuts that point away. Nodes in front do not count.
     */
    public final boolean isHitAt(float worldX, float worldY) {
        if (!containsPoint(worldX, worldY) || !isShown()) {
            return false;
        }
        Vec2 local = convertToNodeSpace(worldX, worldY);
        return Optics.reachesScreen(this, local.x(), local.y());
    }

    /** Like {@link #convertToWorldSpace}, and then through the first {@link Camera} that shows this node, if any does. */
    public final Vec2 convertToScreenSpace(float localX, float localY) {
        return getNodeToWorldTransform().then(Optics.worldToScreen(this)).apply(localX, localY);
    }

    /**
     * Maps a point of the screen to this node's own space, through the cameras whose viewports it is in.
     *
     * @return null if this node is seen through cameras, and the point is outside all of their viewports
     */
    public final @Nullable Vec2 convertFromScreenSpace(float screenX, float screenY) {
        Affine toWorld = Optics.screenToWorldAt(this, screenX, screenY);
        return toWorld == null
                ? null
                : toWorld.then(getNodeToWorldTransform().inverse()).apply(screenX, screenY);
    }

    /**
     * Calls back just before each draw of this node, with what can be seen of its space. This is the moment to add what
     * has scrolled into view, or to match the screen's resolution. Pausing does not hold it.
     */
    public final Handle watchSight(Consumer<Sight> watcher) {
        stage.checkThread();
        return stage.sights.watch(this, Objects.requireNonNull(watcher, "watcher"));
    }

    /** Sets the opacity, from 0 (clear) to 255. */
    public final void setOpacity(int opacity) {
        setTint(tint & Rgba.COLOR_BITS | Require.channel(opacity, "opacity") << 24);
    }

    public final int getOpacity() {
        return Rgba.alpha(tint);
    }

    /** Sets the colour that what this node draws is multiplied by. Its alpha is not used: see {@link #setOpacity}. */
    public final void setColor(Color color) {
        setColor(color.red(), color.green(), color.blue());
    }

    /** Sets that colour from channels of 0 to 255. */
    public final void setColor(int red, int green, int blue) {
        setTint(Rgba.pack(
                Require.channel(red, "red"),
                Require.channel(green, "green"),
                Require.channel(blue, "blue"),
                getOpacity()));
    }

    public final Color getColor() {
        return Rgba.opaqueColor(tint);
    }

    /** Returns the colour as {@code 0xRRGGBB}, for code that must not allocate. */
    public final int getColorRgb() {
        return Integer.reverseBytes(tint) >>> 8;
    }

    /** Makes the children fade with this node. It is off at first, and goes one level down for each node that has it. */
    public final void setCascadeOpacity(boolean cascade) {
        setCascade(Flags.CASCADES_OPACITY, cascade);
    }

    public final boolean isCascadeOpacity() {
        return has(Flags.CASCADES_OPACITY);
    }

    /** Like {@link #setCascadeOpacity}, for the colour. */
    public final void setCascadeColor(boolean cascade) {
        setCascade(Flags.CASCADES_COLOR, cascade);
    }

    public final boolean isCascadeColor() {
        return has(Flags.CASCADES_COLOR);
    }

    /** Returns the opacity with what cascades from above. */
    public final int getDisplayedOpacity() {
        return Rgba.alpha(displayedTint());
    }

    /** Returns the colour with what cascades from above. */
    public final Color getDisplayedColor() {
        return Rgba.opaqueColor(displayedTint());
    }

    // ---- Lifecycle. Each hook runs before the same hook of the children, and none needs to call super.

    /** Tells whether this node is in a scene on screen, or in the overlay. */
    public final boolean isRunning() {
        return has(Flags.RUNNING);
    }

    /** The node has begun to run. With a transition, this is at its start. */
    protected void onEnter() {}

    /** The node has entered, and any transition is over. */
    protected void onEnterTransitionDidFinish() {}

    /** The node is about to exit. With a transition, this is at its start. */
    protected void onExitTransitionDidStart() {}

    /** The node has stopped running, because it was removed or its scene was covered or replaced. */
    protected void onExit() {}

    /** The node was removed with cleanup, or its scene left the stack. Its actions and timers have been stopped. */
    protected void onCleanup() {}

    /**
     * Holds this node's actions, updates, timers and listeners, but not its children's. As in Cocos2d-x, entering a
     * scene resumes it.
     */
    public final void pause() {
        Lifecycle.setPaused(this, true);
    }

    public final void resume() {
        Lifecycle.setPaused(this, false);
    }

    /** Holds this node and all below it, those added later included, until switched off. */
    public final void setTreePaused(boolean paused) {
        Lifecycle.setTreePaused(this, paused);
    }

    /** Tells whether this node is held, by itself or by a paused tree that it is in. */
    public final boolean isPaused() {
        return has(Flags.PAUSED) || Lifecycle.isInPausedTree(this);
    }

    /**
     * Puts the actions, updates and timers of this node and all below it on real time, as menus need. They then go on
     * while the Director is paused, ignore its time scale, and run after those on game time.
     */
    public final void setRealTime(boolean realTime) {
        Lifecycle.setRealTime(this, realTime);
    }

    /** Tells whether this node, or one above it, has been put on real time. */
    public final boolean isRealTime() {
        return (extras != null && extras.realTime) || (parent != null && parent.isRealTime());
    }

    // ---- Actions

    /** Starts an action. It reads its start values now, and takes a first step of no length when actions next advance. */
    public final ActionRun runAction(Action action) {
        return runAction(action, NO_TAG);
    }

    /** Starts an action with a tag, by which to find or stop it. Several may have the same tag. */
    public final ActionRun runAction(Action action, int tag) {
        stage.checkThread();
        Run run = ((ActionSpec) Objects.requireNonNull(action, "action")).start(this);
        run.setTag(tag);
        if (actions == null || !actions.append(run)) {
            actions = run;
            stage.scheduler.actions(isOnRealTime()).admit(run, isLive());
        }
        return run;
    }

    /** Returns the oldest running action with this tag, or null. */
    public final @Nullable ActionRun getActionByTag(int tag) {
        stage.checkThread();
        return actions == null ? null : actions.find(tag);
    }

    /** Stops the oldest running action with this tag, if there is one. */
    public final void stopActionByTag(int tag) {
        ActionRun run = getActionByTag(tag);
        if (run != null) {
            run.cancel();
        }
    }

    public final void stopAllActions() {
        stage.checkThread();
        Run stopped = actions;
        actions = null;
        if (stopped != null) {
            stopped.cancelChain();
        }
    }

    /** Returns the number of running actions. A sequence counts as one. */
    public final int getActionCount() {
        return actions == null ? 0 : actions.countActive();
    }

    // ---- Updates and timers

    /** Runs each frame after {@link #scheduleUpdate()}, with the seconds of game time since the last frame. */
    protected void update(float dt) {}

    /** Has {@link #update} called each frame, at priority 0. */
    public final void scheduleUpdate() {
        scheduleUpdate(0);
    }

    /** Has {@link #update} called each frame. Lower priorities come first, and ties in the order scheduled. */
    public final void scheduleUpdate(int priority) {
        behaviours().scheduleUpdate(priority);
    }

    public final void unscheduleUpdate() {
        behaviours().unscheduleUpdate();
    }

    /** Calls back every {@code interval} seconds, passing that interval. */
    public final Handle schedule(float interval, FloatConsumer callback) {
        return schedule(Timing.every(interval), callback);
    }

    /** Starts a timer, which counts from the end of its first frame. The callback gets the seconds that it waited. */
    public final Handle schedule(Timing timing, FloatConsumer callback) {
        return behaviours().timers().add(timing, callback);
    }

    /** Calls back once, after {@code delay} seconds. */
    public final Handle scheduleOnce(float delay, Runnable callback) {
        Objects.requireNonNull(callback, "callback");
        return schedule(Timing.once(delay), waited -> callback.run());
    }

    /** Calls back once for each {@code step} seconds of game time, passing that step, whatever the frame rate. */
    public final Handle scheduleFixed(float step, FloatConsumer onStep) {
        return scheduleFixed(step, onStep, fraction -> {});
    }

    /**
     * Like {@link #scheduleFixed(float, FloatConsumer)}, with smoothing. After each frame's steps, {@code onFrame} gets
     * the fraction of a step that is left over, by which to blend from the previous state to the latest.
     */
    public final Handle scheduleFixed(float step, FloatConsumer onStep, FloatConsumer onFrame) {
        return behaviours().timers().addFixedStep(step, onStep, onFrame);
    }

    /** Tells whether a timer with this {@linkplain Timing#named name} has firings left. */
    public final boolean isScheduled(String name) {
        return behaviours().findTimer(name) != null;
    }

    public final void unschedule(String name) {
        Handle timer = behaviours().findTimer(name);
        if (timer != null) {
            timer.cancel();
        }
    }

    /** Cancels the update and every timer. */
    public final void unscheduleAll() {
        behaviours().unscheduleAll();
    }

    // ---- Listeners. They hear while the node runs and is not paused, front to back: see EventDispatcher.

    /** Calls back when a touch begins and ends on this node while it is shown. Nodes behind it do not get that touch. */
    public final Listener onTap(Consumer<Touch> callback) {
        return onTouch(new TapListener(this, Objects.requireNonNull(callback, "callback")))
                .setSwallowing(true);
    }

    /** Offers every touch to the listener, wherever it lands and even while this node is hidden. */
    public final Listener onTouch(TouchListener listener) {
        return behaviours().listen(TouchListener.class, listener);
    }

    /** Hears the touches that changed together, wherever they land, after every one-by-one listener. */
    public final Listener onTouches(MultiTouchListener listener) {
        return behaviours().listen(MultiTouchListener.class, listener);
    }

    /** Calls back when a key goes down, but not when it repeats. */
    public final Listener onKey(Key key, Runnable callback) {
        Objects.requireNonNull(key, "key");
        Objects.requireNonNull(callback, "callback");
        return on(KeyPressed.class, event -> {
            if (event.key() == key && !event.repeat()) {
                stage.events.keysUsed().add(key);
                callback.run();
            }
        });
    }

    /** Calls back when a named action is pressed. */
    public final Listener onInputAction(InputAction action, Runnable callback) {
        Objects.requireNonNull(action, "action");
        Objects.requireNonNull(callback, "callback");
        return on(InputActionPressed.class, event -> {
            if (event.action() == action) {
                callback.run();
            }
        });
    }

    /**
     * Hears events of exactly this class: {@link KeyPressed}, {@link MouseMoved}, {@link AppEvent} or the game's own.
     *
     * @throws IllegalArgumentException if the type is an interface, or {@link Touch}, which has its own listeners
     */
    public final <E> Listener on(Class<E> type, Consumer<? super E> listener) {
        return behaviours().listen(EventDispatcher.checkEventType(type), listener);
    }

    // ---- Components

    /**
     * Attaches a component, and returns it.
     *
     * @throws IllegalArgumentException if it is on a node already, or does not suit this one
     */
    public final <T extends Component> T addComponent(T component) {
        behaviours().add(component);
        return component;
    }

    /** Returns the first component of this type, or null. */
    public final <T extends Component> @Nullable T getComponent(Class<T> type) {
        return behaviours().findComponent(type);
    }

    /** Returns the class and the name, as error messages show them. */
    @Override
    public String toString() {
        String type = getClass().getName();
        return type.substring(type.lastIndexOf('.') + 1) + (getName() == null ? "" : " \"" + getName() + "\"");
    }

    /** Tells whether tasks and listeners should run now. */
    final boolean isLive() {
        return (flags & (Flags.RUNNING | Flags.PAUSED | Flags.FROZEN)) == Flags.RUNNING;
    }

    /** Like {@link #isRealTime}, at once, for a node that is running. */
    final boolean isOnRealTime() {
        return has(Flags.REAL_TIME);
    }

    final @Nullable Children children() {
        return extras == null ? null : extras.children;
    }

    final @Nullable Behaviours behavioursIfAny() {
        return extras == null ? null : extras.behaviours;
    }

    /** Returns the bits of the tint that reach the children. */
    final int cascadingChannels() {
        return (isCascadeColor() ? Rgba.COLOR_BITS : 0) | (isCascadeOpacity() ? Rgba.ALPHA_BITS : 0);
    }

    // DrawableNode extends these four, to write its own records as well.

    @Override
    void onMoved() {
        Staging.updateGroup(this);
    }

    @Override
    void onTransformChanged() {
        Staging.updateGroup(this);
    }

    void onTintChanged() {
        Staging.updateGroup(this);
    }

    @Override
    void onResized() {
        onTransformChanged();
        Hierarchy.placeNormalizedChildren(this);
    }

    private Behaviours behaviours() {
        stage.checkThread();
        NodeExtras holder = extras();
        if (holder.behaviours == null) {
            holder.behaviours = new Behaviours(this);
        }
        return holder.behaviours;
    }

    private void setTint(int rgba) {
        stage.checkThread();
        if (rgba != tint) {
            tint = rgba;
            onTintChanged();
        }
    }

    private void setCascade(int flag, boolean cascade) {
        stage.checkThread();
        if (set(flag, cascade)) {
            Staging.updateGroup(this);
        }
    }

    private int displayedTint() {
        return parent == null ? tint : Rgba.multiply(tint, parent.displayedTint() | ~parent.cascadingChannels());
    }
}
