package dev.copra.samples.platformer;

import dev.copra.audio.Audio;
import dev.copra.audio.Bus;
import dev.copra.audio.Music;
import dev.copra.scene.Director;
import dev.copra.ui.Row;
import dev.copra.ui.Toggle;
import java.util.Locale;

/** The sound effects and the music, and the player's saved choice to hear them or not. */
enum Sound {
    JUMP,
    LAND,
    COIN,
    STAR,
    STOMP,
    SPRING,
    CHECKPOINT,
    HURT,
    SPLASH,
    GOAL,
    CLICK;

    private static final String MUSIC = "music";
    private static final String EFFECTS = "effects";

    private final String path = "sounds/" + name().toLowerCase(Locale.ROOT) + ".wav";

    void play() {
        Director.current().audio().play(path);
    }

    /** Loads every effect now, so that none holds up a frame of the game. */
    static void prepareAll() {
        Audio audio = Director.current().audio();
        for (Sound sound : values()) {
            audio.preload(sound.path);
        }
        audio.music().setVolume(0.6f);
        audio.music().setMuted(!isOn(MUSIC));
        audio.effects().setMuted(!isOn(EFFECTS));
    }

    static void changeMusic(String tune) {
        Music music = Director.current().audio().music();
        music.fadeOut(0.4f);
        music.loop("sounds/" + tune + ".ogg").fadeIn(0.6f);
    }

    static Row switches() {
        Audio audio = Director.current().audio();
        return new Row(toggle("Music", MUSIC, audio.music()), toggle("Sounds", EFFECTS, audio.effects()));
    }

    private static Toggle toggle(String text, String key, Bus bus) {
        Toggle toggle = new Toggle(text, isOn(key));
        toggle.onChange(on -> {
            bus.setMuted(!on);
            Director.current().saves().putBoolean(key, on);
        });
        return toggle;
    }

    private static boolean isOn(String key) {
        return Director.current().saves().getBoolean(key, true);
    }
}
