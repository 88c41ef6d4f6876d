package dev.copra.android;

import dev.copra.app.internal.RunningGame;
import dev.copra.checks.android.Phone;
import dev.copra.scene.Director;
import org.robolectric.util.ReflectionHelpers;

/** Reaches what the adapter gives to nobody but the game. */
public final class Games {
    private Games() {}

    public static Director directorOf(Phone phone) {
        return ReflectionHelpers.<RunningGame>getField(gameOf(phone), "engine").director();
    }

    static AndroidGame gameOf(Phone phone) {
        return ReflectionHelpers.getField(phone.activity().getApplication(), "game");
    }
}
