package dev.copra.samples.showcase;

import dev.copra.scene.Scene;
import java.util.function.Supplier;

/**
 * One entry of the gallery. Its scene has 960 by 480 units to itself, below the gallery's bar.
 *
 * @param summary one line that says what to look at or try
 * @param pictureSeconds how long the page runs before its test takes a picture
 * @param systemFonts whether it shows fonts that differ between machines, so that no stored picture can pin it
 */
public record Page(
        String title, String summary, Supplier<? extends Scene> scene, float pictureSeconds, boolean systemFonts) {
    public static Page of(String title, String summary, Supplier<? extends Scene> scene) {
        return new Page(title, summary, scene, 0.75f, false);
    }

    public Page pictureAfter(float seconds) {
        return new Page(title, summary, scene, seconds, systemFonts);
    }

    public Page withSystemFonts() {
        return new Page(title, summary, scene, pictureSeconds, true);
    }
}
