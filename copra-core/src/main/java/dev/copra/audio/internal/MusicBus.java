package dev.copra.audio.internal;

import dev.copra.assets.Assets;
import dev.copra.audio.Music;
import dev.copra.audio.Playback;
import dev.copra.audio.Sound;
import dev.copra.math.internal.GameThread;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The bus on which a new sound replaces the others. */
public final class MusicBus extends MixBus implements Music {
    /** The latest piece, and a few that are fading out. */
    static final int MOST_PIECES = 4;

    private final Assets assets;
    private @Nullable Playback latest;

    MusicBus(GameThread thread, IntSupplier voiceNumbers, Assets assets) {
        super(thread, voiceNumbers);
        this.assets = assets;
    }

    @Override
    public Playback play(String path) {
        return play(assets.load(path, Sound.STREAMED));
    }

    @Override
    public Playback play(Sound sound) {
        return replaceOthers(add(sound, false));
    }

    @Override
    public Playback loop(String path) {
        return loop(assets.load(path, Sound.STREAMED));
    }

    @Override
    public Playback loop(Sound sound) {
        return replaceOthers(add(sound, true));
    }

    @Override
    public @Nullable Playback current() {
        return latest != null && latest.isActive() ? latest : null;
    }

    private Playback replaceOthers(PlayingSound newest) {
        for (int i = sounds.size() - 2; i >= 0; i--) {
            if (!sounds.get(i).isFadingOut()) {
                sounds.get(i).cancel();
            }
        }
        if (sounds.size() > MOST_PIECES) {
            sounds.get(0).cancel();
        }
        latest = newest;
        return newest;
    }
}
