package dev.copra.time;

import dev.copra.time.internal.Emitter;

/** A moment that code can ask to be told of, such as the start of each frame. */
public sealed interface Signal permits Emitter {
    /** Calls {@code listener} each time, in the order connected. One connected during a call first hears the next. */
    Handle connect(Runnable listener);
}
