package dev.copra.app.internal;

import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.Readings;
import dev.copra.time.internal.Inbox;
import java.util.function.Consumer;

/** Stands between an engine and all that comes to it from outside, so that a run can be recorded or played back. */
public interface Feed extends Readings {
    /** Returns the feed that passes everything on as it is. */
    static Feed live() {
        return new Feed() {
            @Override
            public void deliver(Inbox<PlatformEvent> inbox, Consumer<PlatformEvent> handler) {
                inbox.drain(handler);
            }

            @Override
            public long take(Kind kind, long measured) {
                return measured;
            }
        };
    }

    /** Empties the inbox, and gives the handler the events that the game is to hear now. */
    void deliver(Inbox<PlatformEvent> inbox, Consumer<PlatformEvent> handler);
}
