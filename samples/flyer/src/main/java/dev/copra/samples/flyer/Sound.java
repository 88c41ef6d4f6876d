package dev.copra.samples.flyer;

import dev.copra.scene.Director;

/** The sound effects, and the player's saved choice to hear them or not. */
enum Sound {
    FLAP("flap.wav"),
    POINT("point.wav"),
    BUMP("bump.wav"),
    SPLASH("splash.wav"),
    CLICK("click.wav"),
    FANFARE("fanfare.wav");

    private static final String MUTED = "muted";

    private final String path;

    Sound(String path) {
        this.path = path;
    }

    void play() {
        Director.current().audio().play(path);
    }

    /** Loads every sound now, so that none holds up a frame of the flight. */
    static void prepareAll() {
        Director director = Director.current();
        for (Sound sound : values()) {
            director.audio().preload(sound.path);
        }
        director.audio().setMuted(director.saves().getBoolean(MUTED, false));
    }

    static boolean isMuted() {
        return Director.current().audio().isMuted();
    }

    static void setMuted(boolean muted) {
        Director.current().audio().setMuted(muted);
        Director.current().saves().putBoolean(MUTED, muted);
    }
}
