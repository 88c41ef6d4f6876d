package dev.copra.scene;

import dev.copra.input.MultiTouchListener;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.input.TouchPhase;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Delivers touches, and keeps the promise that a listener which heard one begin also hears it end or be cancelled.
 */
final class TouchRouter {
    /** One bit of {@link Listener#heldTouches} each. */
    static final int MAX_TOUCHES = 32;

    private final EventDispatcher events;
    private final @Nullable Touch[] latest = new Touch[MAX_TOUCHES];

    /** The listeners that hold at least one touch. */
    private final List<Listener> holders = new ArrayList<>();

    /** By index: the listener that has taken a touch over, if any has. */
    private final @Nullable Listener[] takers = new Listener[MAX_TOUCHES];

    TouchRouter(EventDispatcher events) {
        this.events = events;
    }

    /** Returns whether any of the touches was swallowed. */
    boolean dispatch(TouchPhase phase, List<Touch> touches) {
        int indexBits = 0;
        for (Touch touch : touches) {
            latest[touch.index()] = touch;
            indexBits |= bit(touch);
        }
        Listener[] oneByOne = events.listFor(TouchListener.class).inOrder();
        Listener[] allAtOnce = events.listFor(MultiTouchListener.class).inOrder();
        List<Touch> unswallowed = new ArrayList<>();
        boolean outerStopped = events.beginEvent();
        try {
            for (Touch touch : touches) {
                if (!offerOneByOne(oneByOne, phase, touch)) {
                    unswallowed.add(touch);
                }
            }
            offerAllAtOnce(allAtOnce, phase, unswallowed);
        } finally {
            events.endEvent(outerStopped);
        }
        if (isFinal(phase)) {
            // Those that a stopped or swallowed event did not reach.
            for (Listener holder : new ArrayList<>(holders)) {
                cancel(holder, indexBits);
            }
            for (Touch touch : touches) {
                takers[touch.index()] = null;
            }
        }
        return unswallowed.size() < touches.size();
    }

    void takeOver(Listener taker, int index) {
        takers[index] = taker;
        for (Listener holder : new ArrayList<>(holders)) {
            if (holder != taker) {
                cancel(holder, 1 << index);
            }
        }
    }

    Vec2 positionOf(Touch touch) {
        Touch raw = Objects.requireNonNull(latest[touch.index()], "No such touch has been heard.");
        return new Vec2(raw.x(), raw.y());
    }

    /** Cancels the touches of listeners that have been disabled, paused or taken out of the scene. */
    void cancelUnheard() {
        if (holders.isEmpty()) {
            return;
        }
        for (Listener holder : new ArrayList<>(holders)) {
            if (!holder.isHearing()) {
                cancel(holder, holder.heldTouches);
            }
        }
    }

    /** Returns true if the touch was swallowed. */
    private boolean offerOneByOne(Listener[] listeners, TouchPhase phase, Touch touch) {
        if (phase != TouchPhase.BEGAN && holders.isEmpty()) {
            return false;
        }
        HitTester tester = new HitTester();
        Listener swallower = null;
        for (int i = 0; i < listeners.length && !events.isStopped(); i++) {
            Listener listener = listeners[i];
            if (swallower != null && !listener.hearsDespite(swallower)) {
                continue;
            }
            boolean concerned = phase == TouchPhase.BEGAN
                    ? mayWant(listener, touch, tester)
                    : (listener.heldTouches & bit(touch)) != 0;
            if (concerned && listener.isHearing() && isOpenTo(listener, touch)) {
                if (offer(listener, phase, Pointing.asSeenBy(listener, touch))
                        && listener.swallowing
                        && swallower == null) {
                    swallower = listener;
                }
                tester.forget();
            }
        }
        return swallower != null;
    }

    private static boolean mayWant(Listener listener, Touch touch, HitTester tester) {
        return Pointing.isViewed(listener)
                ? Pointing.concerns(listener, touch)
                : !(listener.callback() instanceof TapListener tap && tap.misses(touch, tester));
    }

    /** Returns true if the listener has a claim on the touch. */
    private boolean offer(Listener listener, TouchPhase phase, Touch touch) {
        TouchListener callback = (TouchListener) Objects.requireNonNull(listener.callback());
        if (isFinal(phase)) {
            release(listener, bit(touch));
        }
        switch (phase) {
            case BEGAN -> {
                // As in Cocos2d-x, a listener that removes itself here claims nothing, and so swallows nothing.
                if (!callback.onTouchBegan(touch) || !listener.isActive()) {
                    return false;
                }
                hold(listener, bit(touch));
                if (!listener.isHearing()) {
                    cancel(listener, bit(touch));
                }
            }
            case MOVED -> callback.onTouchMoved(touch);
            case ENDED -> callback.onTouchEnded(touch);
            case CANCELLED -> callback.onTouchCancelled(touch);
        }
        return true;
    }

    private void offerAllAtOnce(Listener[] listeners, TouchPhase phase, List<Touch> touches) {
        for (Listener listener : listeners) {
            List<Touch> seen = Pointing.asSeenBy(listener, openTo(listener, touches));
            if (seen.isEmpty() || events.isStopped() || !listener.isHearing()) {
                continue;
            }
            int indexBits = 0;
            for (Touch touch : seen) {
                indexBits |= bit(touch);
            }
            if (isFinal(phase)) {
                release(listener, indexBits);
            } else {
                hold(listener, indexBits);
            }
            ((MultiTouchListener) Objects.requireNonNull(listener.callback())).onTouches(phase, seen);
        }
    }

    private void cancel(Listener listener, int indexBits) {
        List<Touch> touches = new ArrayList<>();
        for (int held = listener.heldTouches & indexBits; held != 0; held &= held - 1) {
            touches.add(
                    Pointing.asSeenBy(listener, Objects.requireNonNull(latest[Integer.numberOfTrailingZeros(held)])));
        }
        if (touches.isEmpty()) {
            return;
        }
        release(listener, indexBits);
        boolean outerStopped = events.beginEvent();
        try {
            tellCancelled(listener, touches);
        } finally {
            events.endEvent(outerStopped);
        }
    }

    private void tellCancelled(Listener listener, List<Touch> touches) {
        if (listener.isIn(events.listFor(MultiTouchListener.class))) {
            if (listener.callback() instanceof MultiTouchListener callback) {
                callback.onTouches(TouchPhase.CANCELLED, Collections.unmodifiableList(touches));
            }
            return;
        }
        for (Touch touch : touches) {
            if (listener.callback() instanceof TouchListener callback) {
                callback.onTouchCancelled(touch);
            }
        }
    }

    private boolean isOpenTo(Listener listener, Touch touch) {
        return takers[touch.index()] == null || takers[touch.index()] == listener;
    }

    private List<Touch> openTo(Listener listener, List<Touch> touches) {
        List<Touch> open = new ArrayList<>(touches);
        open.removeIf(touch -> !isOpenTo(listener, touch));
        return Collections.unmodifiableList(open);
    }

    private void hold(Listener listener, int indexBits) {
        if (listener.heldTouches == 0) {
            holders.add(listener);
        }
        listener.heldTouches |= indexBits;
    }

    private void release(Listener listener, int indexBits) {
        listener.heldTouches &= ~indexBits;
        if (listener.heldTouches == 0) {
            holders.remove(listener);
        }
    }

    private static boolean isFinal(TouchPhase phase) {
        return phase == TouchPhase.ENDED || phase == TouchPhase.CANCELLED;
    }

    private static int bit(Touch touch) {
        return 1 << touch.index();
    }
}
