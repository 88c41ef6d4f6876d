package dev.copra.audio;

import dev.copra.assets.AssetException;
import dev.copra.audio.internal.MusicBus;
import org.jspecify.annotations.Nullable;

/**
 * The bus that plays one piece at a time, streamed. A new piece stops the one before, unless that is fading out, so this
 * is a crossfade:
 *
 * <pre>{@code
 * music.fadeOut(2);
 * music.loop("boss.ogg").fadeIn(2);
 * }</pre>
 *
 * <p>Music is outside the voice limit. A browser makes no sound until the player's first click or key: music asked for
 * before that waits, and starts then with no second call.
 */
public sealed interface Music extends Bus permits MusicBus {
    /**
     * Plays a piece once.
     *
     * @throws AssetException if the file is missing or is not a sound, in which case the current piece plays on
     */
    Playback play(String path);

    Playback play(Sound sound);

    /** Plays a piece as {@link #play} does, but over and over with no gap. */
    Playback loop(String path);

    Playback loop(Sound sound);

    /** Returns the latest piece, or null once that is over. */
    @Nullable
    Playback current();
}
