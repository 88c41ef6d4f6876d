package dev.copra.app.internal;

import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Director;

/**
 * What a platform's loop drives. {@link Engine} is the real thing; a replay or a development tool wraps one, and decides
 * which events and frames reach it. All but {@link #post} belongs to the game thread.
 */
public interface RunningGame extends AutoCloseable {
    Director director();

    /** May be called from any thread. */
    void post(PlatformEvent event);

    /**
     * Handles the posted events and runs a frame. If game code throws, the game is shut down and the exception goes on.
     *
     * @return whether anything was drawn, and so should be presented
     */
    boolean frame(long nowNanos);

    /**
     * Handles the posted events now, for when no frame may follow. It makes no GL call. If it leaves the game in the
     * background, the saves have been written and the sound and hardware told to rest.
     */
    void handleEvents();

    /** Draws the game as it is, with no time passing. */
    void redraw();

    /** Tells whether only an event can give the game something to do, so that the platform may sleep until one. */
    boolean isIdle();

    boolean hasEnded();

    /** Says that a tool is about to change the game, which no recording can hold and no replay can match. */
    default void beforeEdit() {}

    /**
     * Makes the caller the game thread, for a platform that replaces its render thread under a running game. The thread
     * before must have left the game for good, and the platform must order the two, as by a join or a lock. A new
     * thread comes with a new GL context, so post {@code CONTEXT_RECREATED} too.
     */
    void moveToCurrentThread();

    /** Ends the game now: tells the application, exits the scenes, and flushes the saves whatever else fails. */
    @Override
    void close();
}
