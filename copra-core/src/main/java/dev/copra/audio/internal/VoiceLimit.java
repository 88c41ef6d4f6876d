package dev.copra.audio.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which of a bus's sounds have a voice. */
final class VoiceLimit {
    private VoiceLimit() {}

    /** Sets each sound's {@code granted}. While the output is locked, the limit is 0. */
    static void share(List<PlayingSound> sounds, int limit) {
        int taken = 0;
        for (int i = 0; i < sounds.size(); i++) {
            PlayingSound sound = sounds.get(i);
            sound.granted &= sound.wantsVoice();
            taken += sound.granted ? 1 : 0;
        }
        for (int i = sounds.size() - 1; taken > limit; taken--) {
            PlayingSound loser = nearestItsEnd(sounds);
            while (loser == null || !loser.granted) {
                loser = sounds.get(i--);
            }
            loser.refuseVoice();
        }
        for (int i = 0; i < sounds.size(); i++) {
            PlayingSound sound = sounds.get(i);
            if (!sound.granted && sound.wantsVoice()) {
                sound.granted = taken < limit;
                if (sound.granted) {
                    taken++;
                } else {
                    stealFor(sound, sounds);
                }
            }
        }
    }

    private static void stealFor(PlayingSound sound, List<PlayingSound> sounds) {
        PlayingSound loser = nearestItsEnd(sounds);
        sound.granted = true;
        (loser == null ? sound : loser).refuseVoice();
    }

    /** Looks only among those that have a voice and do not loop. */
    private static @Nullable PlayingSound nearestItsEnd(List<PlayingSound> sounds) {
        PlayingSound nearest = null;
        for (int i = 0; i < sounds.size(); i++) {
            PlayingSound sound = sounds.get(i);
            if (sound.granted
                    && !sound.isLooping()
                    && (nearest == null || sound.secondsLeft() < nearest.secondsLeft())) {
                nearest = sound;
            }
        }
        return nearest;
    }
}
