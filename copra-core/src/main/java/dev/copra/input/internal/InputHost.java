package dev.copra.input.internal;

import org.jspecify.annotations.Nullable;

/** What gamepads and named actions need from the rest of the engine. */
public interface InputHost {
    /** Sends an event to its listeners, and returns false if one of them stopped it. */
    boolean offer(Object event);

    /** Tells whether new input is being held back, as in a transition. */
    boolean isBlocked();

    /** Returns the text that is saved under a key, or null. */
    @Nullable
    String load(String key);

    /** Saves text under a key, or with null removes it. */
    void store(String key, @Nullable String text);

    void warn(String message);
}
