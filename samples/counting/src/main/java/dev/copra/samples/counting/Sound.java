package dev.copra.samples.counting;

import dev.copra.audio.Audio;
import dev.copra.scene.Director;
import java.util.Locale;

/** The sound effects and the music, and the saved choice to hear them or not. */
enum Sound {
    NOTE,
    LIFT,
    BOING,
    MUNCH,
    POP,
    GIGGLE,
    CHEER;

    static final String MUSIC = "music";
    static final String EFFECTS = "sounds";

    /** A major scale. Each number is a step higher than the one before, so counting can be heard. */
    private static final float[] SCALE = {1, 1.1225f, 1.2599f, 1.3348f, 1.4983f, 1.6818f, 1.8877f, 2, 2.2449f, 2.5198f};

    private final String path = "sounds/" + name().toLowerCase(Locale.ROOT) + ".wav";

    void play() {
        play(1);
    }

    void play(float pitch) {
        Director.current().audio().play(path).setPitch(pitch);
    }

    /** Plays the note of a number from 1 to 10. */
    static void count(int number) {
        NOTE.play(SCALE[number - 1]);
    }

    /** Loads every effect, so that none holds up a frame, and starts the tune. */
    static void start() {
        Audio audio = Director.current().audio();
        for (Sound sound : values()) {
            audio.preload(sound.path);
        }
        applySwitches();
        audio.music().setVolume(0.4f);
        audio.music().loop("sounds/picnic.ogg").fadeIn(1);
    }

    /** Takes {@link #MUSIC} or {@link #EFFECTS}. */
    static boolean isOn(String which) {
        return Director.current().saves().getBoolean(which, true);
    }

    static void setOn(String which, boolean on) {
        Director.current().saves().putBoolean(which, on);
        applySwitches();
    }

    private static void applySwitches() {
        Audio audio = Director.current().audio();
        audio.music().setMuted(!isOn(MUSIC));
        audio.effects().setMuted(!isOn(EFFECTS));
    }
}
