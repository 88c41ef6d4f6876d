package dev.copra.input;

import java.util.List;

/** Hears all the touches that changed together, less those that a {@link TouchListener} swallowed. */
@FunctionalInterface
public interface MultiTouchListener {
    void onTouches(TouchPhase phase, List<Touch> touches);
}
