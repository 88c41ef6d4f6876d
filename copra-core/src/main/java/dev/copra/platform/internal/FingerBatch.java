package dev.copra.platform.internal;

import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.PlatformEvent.Finger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Gathers fingers that a system reports one at a time, since the engine wants those that changed together in one event. */
public final class FingerBatch {
    private final Consumer<PlatformEvent> sink;
    private final List<Finger> fingers = new ArrayList<>();
    private TouchPhase phase = TouchPhase.BEGAN;

    public FingerBatch(Consumer<PlatformEvent> sink) {
        this.sink = sink;
    }

    /** Holds a finger back. Another kind of change, or a second change of one finger, starts a new event. */
    public void add(TouchPhase change, Finger finger) {
        if (change != phase || holds(finger.id())) {
            flush();
        }
        phase = change;
        fingers.add(finger);
    }

    /** Posts the fingers that were held back. Call it before a frame, and before posting any other event. */
    public void flush() {
        if (!fingers.isEmpty()) {
            sink.accept(new PlatformEvent.Touches(phase, List.copyOf(fingers)));
            fingers.clear();
        }
    }

    private boolean holds(long id) {
        for (int i = 0; i < fingers.size(); i++) {
            if (fingers.get(i).id() == id) {
                return true;
            }
        }
        return false;
    }
}
