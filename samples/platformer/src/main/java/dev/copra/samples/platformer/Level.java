package dev.copra.samples.platformer;

import org.jspecify.annotations.Nullable;

/** The levels, in the order in which they open. The key names a level's map, tune and saved progress. */
enum Level {
    BEACH("Crab Beach", "beach", "menus/day.png", 0xFFFFFF),
    CLIFFS("Sunset Cliffs", "cliffs", "menus/dusk.png", 0xFFD897),
    PEAK("Firefly Peak", "peak", "menus/night.png", 0xD8FF70);

    final String title;
    final String key;
    final String postcard;

    /** The colour of the specks that drift in the air. */
    final int motes;

    Level(String title, String key, String postcard, int motes) {
        this.title = title;
        this.key = key;
        this.postcard = postcard;
        this.motes = motes;
    }

    @Nullable
    Level next() {
        return ordinal() + 1 < values().length ? values()[ordinal() + 1] : null;
    }
}
