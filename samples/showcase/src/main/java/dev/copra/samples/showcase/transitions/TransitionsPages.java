package dev.copra.samples.showcase.transitions;

import static dev.copra.math.Direction.DOWN;
import static dev.copra.math.Direction.LEFT;
import static dev.copra.math.Direction.RIGHT;
import static dev.copra.math.Direction.UP;
import static dev.copra.transitions.Transitions.*;

import dev.copra.math.Color;
import dev.copra.samples.showcase.Page;
import dev.copra.scene.Transition;
import java.util.List;

/** The pages about transitions, in the order shown. */
public final class TransitionsPages {
    private static final float SECONDS = 1;

    private TransitionsPages() {}

    public static List<Page> all() {
        return List.of(
                page("Fade", "fade(seconds, color)", fade(SECONDS), fade(SECONDS, Color.WHITE)),
                page("Cross-fade", "crossFade(seconds)", crossFade(SECONDS), crossFade(SECONDS)),
                page("Slide", "slide(seconds, direction)", slide(SECONDS, LEFT), slide(SECONDS, RIGHT)),
                page("Move in", "moveIn and moveOut", moveIn(SECONDS, UP), moveOut(SECONDS, DOWN)),
                page("Flip", "flip(seconds, direction)", flip(SECONDS, RIGHT), flip(SECONDS, DOWN)),
                page("Zoom", "zoomIn and zoomOut", zoomIn(SECONDS), zoomOut(SECONDS)),
                page("Bar wipe", "wipe(seconds, direction)", wipe(SECONDS, RIGHT), wipe(SECONDS, DOWN)),
                page("Radial wipe", "wipeClockwise and back", wipeClockwise(SECONDS), wipeCounterclockwise(SECONDS)),
                page("Tiles", "tiles(seconds), or with a direction", tiles(SECONDS), tiles(SECONDS, RIGHT)),
                page("Page turn", "pageTurn and pageTurnBack", pageTurn(SECONDS), pageTurnBack(SECONDS)),
                page("Your own", "Iris, in a dozen lines", new Iris(SECONDS), new Iris(SECONDS)));
    }

    private static Page page(String title, String call, Transition there, Transition back) {
        return Page.of(title, call + ". Tap to push or pop a scene.", () -> new PushPage(there, back));
    }
}
