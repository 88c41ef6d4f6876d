package dev.copra.scene;

import dev.copra.input.InputKind;
import dev.copra.input.Key;
import dev.copra.input.MultiTouchListener;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Delivers events to listeners. Most listeners belong on a node (see {@link Node#on}), so that they come and go with
 * it. Those added here have a fixed priority instead, and stay until cancelled.
 *
 * <p>An event goes to negative priorities, then to nodes from front to back, then to positive priorities; ties go in
 * the order added. A listener that is removed during an event does not hear it. One that is added first hears the next
 * event, which may be one dispatched from within this one.
 */
public final class EventDispatcher {
    private final Stage stage;
    private final Map<Class<?>, ListenerList> lists = new LinkedHashMap<>();
    private final Set<Key> keysDown = EnumSet.noneOf(Key.class);
    private final Set<Key> keysUsed = EnumSet.noneOf(Key.class);
    private @Nullable InputKind lastInputKind;
    private long arrivals;
    private int depth;
    private boolean stopped;

    EventDispatcher(Stage stage) {
        this.stage = stage;
    }

    /**
     * Hears events of exactly this class, at a priority other than 0.
     *
     * @throws IllegalArgumentException if the priority is 0, or the type is an interface or {@link Touch}
     */
    public <E> Listener on(Class<E> type, int priority, Consumer<? super E> listener) {
        return listenAt(priority, checkEventType(type), listener);
    }

    /** Hears touches one by one, at a priority other than 0. */
    public Listener onTouch(int priority, TouchListener listener) {
        return listenAt(priority, TouchListener.class, listener);
    }

    /** Hears touches all at once, after every one-by-one listener, at a priority other than 0. */
    public Listener onTouches(int priority, MultiTouchListener listener) {
        return listenAt(priority, MultiTouchListener.class, listener);
    }

    /** Sends any object, typically a record, to the listeners for its class, and returns when they have heard it. */
    public void dispatch(Object event) {
        offer(event);
    }

    /** Dispatches an event, and returns false if a listener stopped it. */
    boolean offer(Object event) {
        stage.checkThread();
        // An enum constant with a body has a class of its own, which no listener could name.
        Class<?> type = event instanceof Enum<?> constant ? constant.getDeclaringClass() : event.getClass();
        ListenerList list = lists.get(type);
        if (list == null) {
            return true;
        }
        boolean outerStopped = beginEvent();
        try {
            for (Listener listener : list.inOrder()) {
                if (!stopped && listener.isHearing()) {
                    deliver(event, listener);
                }
            }
            return !stopped;
        } finally {
            endEvent(outerStopped);
        }
    }

    /**
     * Keeps the event now being delivered from the listeners that have not heard it yet, and from named actions.
     *
     * @throws IllegalStateException outside a listener
     */
    public void stopPropagation() {
        stage.checkThread();
        if (depth == 0) {
            throw new IllegalStateException("There is no event to stop. Call stopPropagation() inside a listener.");
        }
        stopped = true;
    }

    /** Tells whether a key is being held. */
    public boolean isKeyDown(Key key) {
        stage.checkThread();
        return keysDown.contains(key);
    }

    /** Returns what the player used last, by which to choose prompts or show controls, or null before any input. */
    public @Nullable InputKind lastInputKind() {
        stage.checkThread();
        return lastInputKind;
    }

    void noteInputKind(InputKind kind) {
        lastInputKind = kind;
    }

    static int checkPriority(int priority) {
        if (priority == 0) {
            throw new IllegalArgumentException("Priority 0 is where the listeners of nodes go. Use a negative"
                    + " priority to hear before them, or a positive one to hear after.");
        }
        return priority;
    }

    static Class<?> checkEventType(Class<?> type) {
        if (type == Touch.class) {
            throw new IllegalArgumentException("Touches have their own listeners. Use onTap, onTouch or onTouches.");
        }
        if (type.isInterface()) {
            throw new IllegalArgumentException("Events go by their exact class, so none would ever match the interface "
                    + type.getName() + ". Listen for each class that implements it.");
        }
        return type;
    }

    Listener newListener(Class<?> type, @Nullable Node node, int priority, Object callback) {
        return new Listener(listFor(type), node, priority, arrivals++, Objects.requireNonNull(callback, "listener"));
    }

    ListenerList listFor(Class<?> type) {
        ListenerList list = lists.get(type);
        if (list == null) {
            // A paused node is still drawn, so it must still fit the screen.
            list = new ListenerList(stage, type == ViewChanged.class);
            lists.put(type, list);
        }
        return list;
    }

    Set<Key> keysDown() {
        return keysDown;
    }

    /** Returns the keys that are down, and whose press a listener stopped or {@link Node#onKey} answered. */
    Set<Key> keysUsed() {
        return keysUsed;
    }

    /** Opens the scope of {@link #stopPropagation}, and returns what {@link #endEvent} must restore. */
    boolean beginEvent() {
        boolean outerStopped = stopped;
        stopped = false;
        depth++;
        return outerStopped;
    }

    void endEvent(boolean outerStopped) {
        stopped = outerStopped;
        depth--;
    }

    boolean isStopped() {
        return stopped;
    }

    void cancelAll() {
        for (ListenerList list : new ArrayList<>(lists.values())) {
            for (Listener listener : list.inOrder()) {
                listener.cancel();
            }
        }
    }

    private Listener listenAt(int priority, Class<?> type, Object callback) {
        stage.checkThread();
        Listener listener = newListener(type, null, checkPriority(priority), callback);
        listener.register();
        return listener;
    }

    @SuppressWarnings("unchecked") // A list holds only consumers of its own event class.
    private static void deliver(Object event, Listener listener) {
        Object seen = Pointing.eventAsSeenBy(listener, event);
        if (seen != null) {
            ((Consumer<Object>) Objects.requireNonNull(listener.callback())).accept(seen);
        }
    }
}
